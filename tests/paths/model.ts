import { TestModel } from '@xstate/test';
import { createActor, fromPromise, initialTransition, transition, type AnyStateMachine } from 'xstate';

interface Step {
  /** What happens, in words. The driver has a function of this name. */
  says: string;
  /** A call's end and a timer are events too: `xstate.done.actor.ID`, `xstate.error.actor.ID`, `xstate.after.DELAY.STATE`. */
  event: object | ((context) => object);
  /** The states in which the user, the server or the clock can cause it. */
  in: unknown[];
  /** Narrows those states by the machine's context. */
  when?: (context) => boolean;
}

export interface Model {
  machine: AnyStateMachine;
  /** Guards that the app provides. Actions and actors are left out by themselves. */
  guards: object;
  /** The machine's inputs, by how a path that starts from them is introduced. */
  starts: Record<string, unknown>;
  steps: Step[];
  /** The part of the context that makes one state differ from another, such as the open question. */
  detail?: (context) => unknown;
}

function inertMachine({ machine, guards }: Model) {
  const { actors, actions } = machine.implementations;
  const sideEffects = Object.keys(actions).filter((name) => !('resolve' in actions[name]));
  return machine.provide({
    guards,
    actors: Object.fromEntries(
      Object.keys(actors).map((name) => [name, fromPromise(() => new Promise(() => undefined))]),
    ),
    actions: Object.fromEntries(sideEffects.map((name) => [name, () => undefined])),
  });
}

/**
 * The shortest paths that take every step from every state. `createTestModel` rejects `invoke` and `after`, so
 * `TestModel` is given the machine's pure transition function instead.
 */
export function pathsOf(model: Model) {
  const machine = inertMachine(model);
  const taken = new Set();
  const nameOf = (snapshot) => snapshot && [snapshot.value, model.detail?.(snapshot.context)];
  return Object.entries(model.starts).flatMap(([start, input]) => {
    const logic = {
      getInitialSnapshot: () => initialTransition(machine, input)[0],
      transition: (snapshot, event) => transition(machine, snapshot, event)[0],
    };
    const generated = new TestModel(logic, {
      events: (snapshot) =>
        model.steps
          .filter((step) => step.in.some((state) => snapshot.matches(state)) && (step.when?.(snapshot.context) ?? true))
          .map(({ says, event }) => ({ ...(typeof event === 'function' ? event(snapshot.context) : event), says })),
      // A state counts anew for each way into it, so that covering states covers transitions.
      serializeState: (snapshot, event, previous) => JSON.stringify([nameOf(previous), event?.says, nameOf(snapshot)]),
      serializeEvent: ({ says }) => says,
      stateMatcher: (snapshot, key) => snapshot.matches(key),
      traversalLimit: 20_000,
    }).getShortestPaths();

    // A later start keeps only the paths that go somewhere the earlier ones have not.
    return generated.flatMap(({ steps }) => {
      const edges = steps.map(({ event, state }, index) =>
        JSON.stringify([nameOf(steps[index - 1]?.state), event.says, nameOf(state)]),
      );
      if (edges.every((edge) => taken.has(edge))) return [];
      for (const edge of edges) taken.add(edge);
      const title = [start, ...steps.slice(1).map(({ event }) => event.says)].join('; ');
      return [{ title, start, input, steps }];
    });
  });
}

function statesOf(node) {
  return Object.values(node.states).flatMap((child) => [child, ...statesOf(child)]);
}

export function transitionsOf(machine) {
  return [machine.root, ...statesOf(machine.root)].flatMap((node) => [
    ...[...node.transitions.values()].flat(),
    ...(node.always ?? []),
  ]);
}

/** Replays the paths, and names the machine's states and transitions that none of them reached. */
export function coverageOf(model: Model, paths) {
  const machine = inertMachine(model);
  const seen = new Set();
  for (const { input, steps } of paths) {
    const inspect = ({ type, snapshot, _transitions }) => {
      if (type !== '@xstate.microstep') return;
      for (const reached of [...snapshot._nodes, ..._transitions, ..._transitions.map(({ source }) => source)])
        seen.add(reached);
    };
    const actor = createActor(machine, { input, inspect }).start();
    for (const { event } of steps.slice(1)) actor.send(event);
    actor.stop();
  }
  const tally = (all, name) => ({ total: all.length, missed: all.filter((item) => !seen.has(item)).map(name) });
  return {
    states: tally(statesOf(machine.root), ({ id }) => id),
    transitions: tally(transitionsOf(machine), ({ source, eventType }) => `${source.id} on ${eventType}`),
  };
}
