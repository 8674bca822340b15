import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createActor, fromPromise, SimulatedClock } from 'xstate';
import { buildFlow } from '#contract/rules/flow/build-flow';
import { isSameReply } from '#contract/rules/flow/values';
import { SMALL_TEMPLATE } from '#mocks/small-template';
import { questionnaireMachine } from './questionnaire';
import { openQuestion } from './questionnaire/context';

const [LEAK, LOSS] = ['leak', 'loss'].map((id) => ({ id, label: id }));
const ANSWERS = {
  text: ['One', 'Two', null],
  single_choice: ['yes', 'no', null],
  list: [[LEAK, LOSS], [LOSS], []],
  risk_rating: [1, 2, 3].map((likelihood) => ({ likelihood, severity: 2 })),
};

const settle = () => new Promise(setImmediate);

/** One user, a server with the real one's rules, and a link that loses requests and replies. */
function world() {
  const [stored, said, clock] = [{}, {}, new SimulatedClock()];
  let [outbox, inFlight, actor] = [[], null, null];

  function receive({ key, reply, base }) {
    const live = buildFlow(SMALL_TEMPLATE, stored).questions.find((each) => each.key === key);
    if (!live || live.needs.length > 0) return { outcome: 'refused', message: key, answers: {} };
    if (!isSameReply(reply, stored[key])) {
      if (base !== (stored[key]?.revision ?? 0)) return { outcome: 'conflict', message: key, answers: {} };
      stored[key] = { ...reply, revision: base + 1 };
    }
    return { outcome: 'saved', answer: stored[key] ?? null };
  }

  const machine = questionnaireMachine.provide({
    actors: {
      load: fromPromise(async () => ({ template: SMALL_TEMPLATE, saved: { ...stored }, queue: outbox })),
      save: fromPromise(({ input }) => new Promise((resolve, reject) => (inFlight = { input, resolve, reject }))),
      suggest: fromPromise(async () => null),
    },
    actions: { keepQueue: ({ context }) => (outbox = context.queue), announceSaved: () => undefined },
  });
  const take = (then) => () => {
    const request = inFlight;
    inFlight = null;
    if (request) then(request);
  };
  const moves = {
    answer(pick) {
      const live = openQuestion(actor.getSnapshot().context);
      if (live)
        actor.send({
          type: 'answer',
          reply: (said[live.key] = { answer: ANSWERS[live.question.type][pick % 3], other_text: '' }),
        });
    },
    open(pick) {
      const { questions } = actor.getSnapshot().context.flow;
      actor.send({ type: 'open', place: questions[pick % questions.length] });
    },
    wait: () => clock.increment(5000),
    deliver: take(({ input, resolve }) => resolve(receive(input))),
    loseRequest: take(({ reject }) => reject(new Error('Lost'))),
    loseReply: take(({ input, reject }) => reject(new Error(receive(input).outcome))),
    refresh: () => actor.send({ type: 'answers.arrived', answers: { ...stored } }),
    reload(pick) {
      actor?.stop();
      take(({ input }) => pick % 2 && receive(input))();
      actor = createActor(machine, { input: { canEdit: true }, clock }).start();
    },
  };
  return { moves, stored, said, state: () => actor.getSnapshot() };
}

test('whatever is lost or reloaded, one user meets no conflict and the server ends with their last word', async () => {
  const names = [...Object.keys(world().moves), 'answer', 'answer', 'answer', 'open'];
  const script = fc.array(fc.tuple(fc.constantFrom(...names), fc.nat(11)), { maxLength: 60, size: 'max' });
  await fc.assert(
    fc.asyncProperty(script, async (played) => {
      const { moves, stored, said, state } = world();
      const drain = played.flatMap(() => [['wait'], ['deliver']]);
      for (const [name, pick] of [['reload'], ['open', 0], ...played, ...drain]) {
        moves[name](pick);
        await settle();
      }
      expect(state().value.ready.saves).toBe('saved');
      for (const [key, { answer }] of Object.entries(said)) expect(stored[key]?.answer ?? null).toEqual(answer);
    }),
    { seed: 35, numRuns: 150 },
  );
});

test('when a colleague takes the open question away, no other opens to catch what is being typed', async () => {
  const { moves, stored, state } = world();
  const says = (answer, revision) => ({ answer, other_text: '', revision });
  const openKey = () => openQuestion(state().context)?.key;
  stored.health = says('yes', 1);
  moves.reload();
  await settle();
  moves.open(2);
  expect(openKey()).toBe('why');

  stored.health = says('no', 2);
  moves.refresh();
  moves.refresh();
  moves.answer(0);
  expect([state().value.ready.screen, openKey(), state().context.queue]).toEqual(['reviewing', undefined, []]);

  stored.health = says('yes', 3);
  moves.refresh();
  expect(openKey()).toBe('why');
});
