import fc from 'fast-check';
import type { Answers, AnswerValue, Template } from '#contract/questionnaire';
import { buildFlow } from '#contract/rules/flow/build-flow';
import type { Flow, LiveQuestion } from '#contract/rules/flow/flow';
import { isLocked, nextQuestion } from '#contract/rules/flow/progress';
import { allQuestions, optionsOf } from '#contract/rules/flow/steps';
import { itemsIn } from '#contract/rules/flow/values';
import { stored } from './script';

const CHANGES_OF_MIND = 15;
const MOST_STEPS = 2000;
const WALKS_PER_SEED = 10;
const MOST_SEEDS = 30;

const dice = fc.noBias(fc.infiniteStream(fc.nat()));

interface Observer {
  step(asked: LiveQuestion, after: Flow, answers: Answers): void;
  end(flow: Flow): void;
}

/** Somebody who answers at random and now and then goes back. Each text and item holds a mark that no other has. */
function randomPerson(rolls: Iterator<number>) {
  let marks = 0;
  const roll = (sides: number): number => rolls.next().value % sides;
  const mark = () => `Mark${++marks}x`;
  const some = <Each>(all: Each[], inTen: number) => all.filter(() => roll(10) < inTen);
  const shuffled = <Each>(all: Each[]) =>
    all
      .map((each) => ({ each, at: roll(100) }))
      .toSorted((a, b) => a.at - b.at)
      .map(({ each }) => each);

  function answer({ question, answer: before }: LiveQuestion): AnswerValue {
    const most = 'many' in question || question.type === 'list' ? undefined : 1;
    switch (question.type) {
      case 'text':
        return mark();
      case 'date':
        return `2027-0${1 + roll(9)}-1${roll(10)}`;
      case 'single_choice':
        // The first option never ends a questionnaire early, so favouring it lets more walks go deep.
        return optionsOf(question)[roll(3) === 0 ? 0 : roll(optionsOf(question).length)].id;
      case 'multiple_choice':
        return some(optionsOf(question), roll(3) * 3).map(({ id }) => id);
      case 'country':
        return shuffled(some(['USA', 'IND', 'DEU'], 6)).slice(0, most);
      case 'risk_rating':
        return { likelihood: 1 + roll(3), severity: 1 + roll(3) };
      default: {
        const added = some([1, 2], 7)
          .map(mark)
          .map((id) => ({ id, label: id }));
        return shuffled([...some(itemsIn(before?.answer), 7), ...added]).slice(0, most);
      }
    }
  }

  /** Stops when nothing more is offered. */
  function complete(template: Template, observe: Observer['step']) {
    const answers: Answers = {};
    let flow = buildFlow(template, answers);
    let changes = CHANGES_OF_MIND;
    for (let step = 0; nextQuestion(flow); step++) {
      if (step === MOST_STEPS) throw new Error('The questionnaire does not end');
      const given = flow.questions.filter(
        (live) => live.value && (live.question.return_variable ?? live.question.next) && !isLocked(live),
      );
      const goesBack = given.length > 0 && changes > 0 && roll(12) === 0;
      if (goesBack) changes--;
      const asked = goesBack ? given[roll(given.length)] : nextQuestion(flow);
      const value = goesBack && roll(4) === 0 ? null : answer(asked);
      answers[asked.key] = stored(value, [value].flat().includes('other') ? mark() : '');

      flow = buildFlow(template, answers);
      observe(asked, flow, answers);
    }
    return flow;
  }

  return { complete };
}

/** Seeded walks to the end, each with an observer of its own, until every question on every branch has been answered. */
export function walkEveryBranch(template: Template, newObserver: () => Observer) {
  const unreached = new Set(allQuestions(template).map(({ questionId }) => questionId));
  const walk = fc.property(dice, (rolls) => {
    const observer = newObserver();
    const flow = randomPerson(rolls).complete(template, (asked, after, answers) => {
      unreached.delete(asked.question.questionId);
      observer.step(asked, after, answers);
    });
    observer.end(flow);
  });
  for (let seed = 1; unreached.size > 0; seed++) {
    if (seed > MOST_SEEDS) throw new Error(`No walk reached ${[...unreached].join(', ')}`);
    fc.assert(walk, { seed, numRuns: WALKS_PER_SEED, endOnFailure: true });
  }
}
