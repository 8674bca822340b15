import type { Answers, Item, Loop, Question, Reply, Step } from '../../questionnaire';
import type { Ending, LiveQuestion } from './flow';
import { answerKey, DONE, objectKeyOf } from './keys';
import { holds, valueOf, type Value } from './values';
import { variablesIn, type Need, type Variables } from './variables';

/** Where an end without a `next` leads. No section has this id, so none follows. */
const NOWHERE = ' ';

/** What a walk through one section reads, and what it gathers. */
export interface Walk<Each extends Reply> {
  sectionId: string;
  number: number;
  answers: Answers<Each>;
  variables: Variables;
  questions: LiveQuestion<Each>[];
  endings: Ending[];
  /** The lists that its loops wait for. */
  needs: Need[];
}

interface Place {
  within: Item[];
  heading: string;
}

function targetOf({ next }: Step, value: Value | null): string | undefined {
  if (typeof next !== 'object') return next;
  return Object.entries(next).find(([id]) => holds(value, id))?.[1] ?? next['default'];
}

function ask<Each extends Reply>(walk: Walk<Each>, question: Question, { within, heading }: Place): Value | null {
  const { sectionId, variables } = walk;
  const { guidance = '', question_variables_to_use = [], return_variable: variable } = question;
  const objectKey = objectKeyOf(within.map(({ id }) => id));
  const key = answerKey(question.questionId, objectKey);
  const answer = walk.answers[key];
  const value = valueOf(question, answer);
  const text = variables.fill(question.text, within);
  walk.questions.push({
    key,
    objectKey,
    sectionId,
    question,
    text,
    guidance: variables.fill(guidance, within),
    displayNumber: `${walk.number}.${walk.questions.length + 1}`,
    heading,
    within,
    answer,
    value,
    needs: variables.needs([...question_variables_to_use, ...variablesIn(question.text + guidance)], within),
  });
  if (variable) variables.set(variable, within, value, { variable, key, sectionId, text });
  return value;
}

function unroll<Each extends Reply>(walk: Walk<Each>, loop: Loop, place: Place): string | undefined {
  walk.needs.push(...walk.variables.needs([loop.list_to_loop], place.within));
  let leavesFor: string | undefined;
  for (const item of walk.variables.get(loop.list_to_loop, place.within)?.items ?? []) {
    const within = [...place.within, item];
    walk.variables.set(loop.item_variable, within, { text: item.label, items: [item] });
    // One item's way out of the loop must not hide the other items' questions.
    const target = walkSteps(walk, loop.questions, { ...place, within });
    if (target !== DONE) leavesFor ??= target;
  }
  return leavesFor;
}

function take<Each extends Reply>(walk: Walk<Each>, step: Step, place: Place): string | undefined {
  const fill = (text: string): string => walk.variables.fill(text, place.within);
  switch (step.type) {
    case 'title':
      place.heading = fill(step.text);
      return targetOf(step, null);
    case 'group':
      return walkSteps(walk, step.questions, { ...place, heading: fill(step.text) }) ?? targetOf(step, null);
    case 'object_loop':
      return unroll(walk, step, place) ?? targetOf(step, null);
    case 'end': {
      const { questionId, outcome } = step;
      const [text, conclusion] = [fill(step.text), fill(step.conclusion)];
      walk.endings.push({ questionId, sectionId: walk.sectionId, within: place.within, outcome, text, conclusion });
      return targetOf(step, null) ?? NOWHERE;
    }
    default:
      return targetOf(step, ask(walk, step, place));
  }
}

/** Only ever goes forward, so it always ends. Gives the target that it was sent to and did not find among `steps`. */
export function walkSteps<Each extends Reply>(walk: Walk<Each>, steps: Step[], place: Place): string | undefined {
  let target: string | undefined;
  for (const step of steps) {
    if (target !== undefined && target !== step.questionId) continue;
    target = walk.variables.allow(step.when, place.within) ? take(walk, step, place) : undefined;
  }
  return target;
}
