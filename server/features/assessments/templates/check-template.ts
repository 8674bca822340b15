import type { Question, Section, Step, Template } from '#contract/questionnaire';
import { DONE } from '#contract/rules/flow/keys';
import { allQuestions, flatten, isQuestion, optionsOf } from '#contract/rules/flow/steps';
import { variablesIn } from '#contract/rules/flow/variables';
import { RISK_LEVELS } from '#contract/rules/risk-scale';

const LOOPABLE: Step['type'][] = ['list', 'multiple_choice', 'country', 'entity'];

interface Variable {
  /** The question whose answer, or one item of whose answer, it holds. */
  from: Question | undefined;
  /** The lists of the loops in which it is set. */
  loops: string[];
}

interface Check {
  ids: string[];
  known: Map<string, Variable>;
  faults: string[];
}

interface Place {
  loops: string[];
  /** The ids that a `next` can reach from here. */
  ahead: string[];
}

function repeated(ids: string[]): string[] {
  return ids.filter((id, at) => ids.indexOf(id) !== at);
}

/** Nothing, where any id may occur. */
function possibleIds(step: Step | undefined): readonly string[] | undefined {
  if (!step || step.type === 'country' || step.type === 'entity') return undefined;
  if (step.type === 'risk_rating') return RISK_LEVELS;
  if (step.type === 'list') return step.picks?.map(({ id }) => id) ?? [];
  return 'options' in step ? optionsOf(step).map(({ id }) => id) : [];
}

function checkIds(check: Check, at: string, ids: string[], from: Step | undefined): void {
  const unknown = ids.filter((id) => possibleIds(from)?.includes(id) === false);
  check.faults.push(...unknown.map((id) => `${at} tests for “${id}”, which is no option of ${from?.questionId}`));
}

function checkUses(check: Check, at: string, names: string[], when: Step['when'], loops: string[]): void {
  for (const name of [...names, ...(when ?? []).map(({ variable }) => variable)]) {
    const variable = check.known.get(name);
    if (!variable) check.faults.push(`${at} uses “${name}”, which nothing before it sets`);
    else if (variable.loops.some((list, depth) => loops[depth] !== list))
      check.faults.push(`${at} uses “${name}” outside its loop`);
  }
  for (const { variable, any_of = [], none_of = [] } of when ?? []) {
    checkIds(check, at, [...any_of, ...none_of], check.known.get(variable)?.from);
  }
}

function checkNext(check: Check, step: Step, { ahead }: Place): void {
  const branches = typeof step.next === 'string' ? { default: step.next } : (step.next ?? {});
  checkIds(
    check,
    step.questionId,
    Object.keys(branches).filter((id) => id !== 'default'),
    step,
  );
  for (const target of Object.values(branches).filter((id) => id !== DONE && !ahead.includes(id))) {
    const why = check.ids.includes(target) ? 'lies behind it or inside another step' : 'does not exist';
    check.faults.push(`${step.questionId} leads to “${target}”, which ${why}`);
  }
}

function namesUsedBy(step: Step): string[] {
  if (isQuestion(step))
    return [...variablesIn(`${step.text} ${step.guidance}`), ...(step.question_variables_to_use ?? [])];
  if (step.type === 'object_loop') return [step.list_to_loop];
  return variablesIn(step.type === 'end' ? step.text + step.conclusion : step.text);
}

function checkSteps(check: Check, steps: Step[], { loops, ahead }: Place): void {
  for (const [at, step] of steps.entries()) {
    const place = { loops, ahead: [...steps.slice(at + 1).map(({ questionId }) => questionId), ...ahead] };
    checkUses(check, step.questionId, namesUsedBy(step), step.when, loops);
    checkNext(check, step, place);
    if (isQuestion(step) && step.return_variable) check.known.set(step.return_variable, { from: step, loops });
    if (step.type === 'group') checkSteps(check, step.questions, place);
    if (step.type !== 'object_loop') continue;
    const from = check.known.get(step.list_to_loop)?.from;
    if (from && !LOOPABLE.includes(from.type)) check.faults.push(`${step.questionId} loops over a ${from.type} answer`);
    const inner = [...loops, step.list_to_loop];
    check.known.set(step.item_variable, { from, loops: inner });
    checkSteps(check, step.questions, { ...place, loops: inner });
  }
}

function checkSection(check: Check, section: Section, later: Section[]): void {
  checkUses(
    check,
    section.id,
    [...(section.needs ?? []), ...variablesIn(section.introduction ?? '')],
    section.when,
    [],
  );
  checkSteps(check, section.questions, { loops: [], ahead: later.map(({ id }) => id) });
}

function faultsInOptions(questions: Question[]): string[] {
  const picks = questions.flatMap((question) => (question.type === 'list' ? (question.picks ?? []) : []));
  const suited = picks.flatMap(({ suits = [] }) => suits).filter((id) => !picks.some((pick) => pick.id === id));
  return [
    ...questions.flatMap((question) =>
      repeated([...(possibleIds(question) ?? [])]).map((id) => `${question.questionId} offers “${id}” twice`),
    ),
    ...suited.map((id) => `A pick suits “${id}”, which no list offers`),
  ];
}

/** What would leave a person stuck or a question unasked. The flow only goes forward, so a cycle shows as a way back. */
export function checkTemplate(template: Template): string[] {
  const { sections } = template;
  const ids = sections.flatMap(({ id, questions }) => [id, ...flatten(questions).map(({ questionId }) => questionId)]);
  const check: Check = { ids, known: new Map(), faults: repeated(ids).map((id) => `The id “${id}” is used twice`) };
  for (const [at, section] of sections.entries()) checkSection(check, section, sections.slice(at + 1));
  return [...check.faults, ...faultsInOptions(allQuestions(template))];
}
