import { assign, fromPromise, not, or, raise, setup, stateIn } from 'xstate';
import type { Stage } from '#contract/rules/notifications';
import { provided } from './provided';

/** The calls behind one press of a button. One that makes a notification gives its id. */
export type Task = () => Promise<unknown>;

export interface Work {
  /** `create` makes the draft, or its queue. `remove` takes an item out of the queue; `delete` ends the whole. */
  type: 'save' | 'send' | 'create' | 'remove' | 'delete';
  task: Task;
}

/** Null until the notification exists. */
export interface Place {
  id: string | null;
  stage: Stage | null;
}

type NotificationEvent =
  | Work
  | { type: 'retry' }
  | { type: 'dismiss' }
  /** Mail goes out, and colleagues work, while the screen is open. */
  | { type: 'stage.read'; place: Place }
  | { type: 'queue.listed'; entityIds: string[] }
  | { type: 'item.select'; entityId: string };

interface NotificationContext extends Place {
  /** The last work asked for, which a retry repeats. */
  work: Work | null;
  fault: Error | null;
  entityIds: string[];
  selected: string | null;
}

type Job = Place & { work: Work | null };

/** When the selected item leaves the queue, the one after it takes its place, or else the one before. */
export function nextSelection(before: string[], after: string[], selected: string | null): string | null {
  const at = selected === null ? -1 : before.indexOf(selected);
  const nearest = at < 0 ? [] : [...before.slice(at), ...before.slice(0, at).reverse()];
  return nearest.find((id) => after.includes(id)) ?? after[0] ?? null;
}

const errorOf = ({ event }: { event: { error: unknown } }): Error => event.error as Error;
const inStage = (stage: string): { open: { stage: string } } => ({ open: { stage } });

const lifecycle = setup({
  types: {
    context: {} as NotificationContext,
    events: {} as NotificationEvent,
    input: {} as { id: string | null },
    tags: {} as 'load' | 'save' | 'send' | 'create' | 'remove',
  },
  actors: {
    load: fromPromise<Place, Place>(provided),
    /** Runs the task, and then asks the server where the notification stands: the screen never assumes "sent". */
    perform: fromPromise<Place, Job>(provided),
  },
  actions: {
    begin: assign(({ event }) => ({ work: event as Work, fault: null })),
    place: assign((_, { id, stage }: Place) => ({ id, stage })),
    noteFault: assign((_, fault: Error) => ({ fault })),
    repeat: raise(({ context }) => context.work ?? { type: 'dismiss' as const }),
    showList: (_, _stage: Stage | null) => provided(),
  },
  guards: {
    exists: ({ context }) => context.id !== null,
    isAt: ({ context }, stage: Stage) => context.stage === stage,
    hasLeftQueue: (_, { stage }: Place) => stage !== 'que',
    isQueued: stateIn(inStage('queue')),
    mayCreate: or([stateIn(inStage('new')), stateIn(inStage('draft'))]),
    staysOnScreen: not(or([stateIn('#removing'), stateIn('#deleting')])),
  },
});

const job = ({ context: { id, stage, work } }: { context: NotificationContext }): Job => ({ id, stage, work });

const performing = lifecycle.createStateConfig({
  invoke: {
    id: 'perform',
    src: 'perform',
    input: job,
    onDone: { target: '#idle', actions: raise(({ event }) => ({ type: 'stage.read' as const, place: event.output })) },
    onError: { target: '#failed', actions: { type: 'noteFault', params: errorOf } },
  },
});

export const notificationMachine = lifecycle.createMachine({
  id: 'notification',
  context: ({ input }) => ({ id: input.id, stage: null, work: null, fault: null, entityIds: [], selected: null }),
  initial: 'starting',
  states: {
    starting: { always: [{ guard: 'exists', target: 'loading' }, { target: 'open' }] },
    loading: {
      tags: 'load',
      invoke: {
        id: 'load',
        src: 'load',
        input: job,
        onDone: { target: 'open', actions: { type: 'place', params: ({ event }) => event.output } },
        onError: { target: 'unavailable', actions: { type: 'noteFault', params: errorOf } },
      },
    },
    unavailable: { on: { retry: 'loading' } },
    open: {
      type: 'parallel',
      states: {
        stage: {
          initial: 'reading',
          on: {
            'stage.read': {
              guard: 'staysOnScreen',
              target: '.reading',
              actions: { type: 'place', params: ({ event }) => event.place },
            },
          },
          states: {
            reading: {
              always: [
                { guard: { type: 'isAt', params: 'draft' }, target: 'draft' },
                { guard: { type: 'isAt', params: 'que' }, target: 'queue' },
                { guard: { type: 'isAt', params: 'sent' }, target: 'sent' },
                { target: 'new' },
              ],
            },
            new: {},
            draft: {},
            queue: {
              on: {
                'queue.listed': {
                  actions: assign(({ context, event: { entityIds } }) => ({
                    entityIds,
                    selected: nextSelection(context.entityIds, entityIds, context.selected),
                  })),
                },
                'item.select': { actions: assign({ selected: ({ event }) => event.entityId }) },
              },
            },
            sent: {},
          },
        },
        work: {
          initial: 'ready',
          states: {
            // Work is taken here alone, so a second click finds nothing to start.
            ready: {
              initial: 'idle',
              on: {
                create: { guard: 'mayCreate', target: 'creating', actions: 'begin' },
                save: { guard: 'exists', target: 'saving', actions: 'begin' },
                send: { guard: 'exists', target: 'sending', actions: 'begin' },
                remove: { guard: 'isQueued', target: 'removing', actions: 'begin' },
                delete: { guard: 'exists', target: 'deleting', actions: 'begin' },
              },
              states: {
                idle: { id: 'idle' },
                failed: { id: 'failed', on: { retry: { actions: 'repeat' }, dismiss: 'idle' } },
              },
            },
            creating: { tags: 'create', ...performing },
            saving: { tags: 'save', ...performing },
            sending: { tags: 'send', ...performing },
            removing: {
              id: 'removing',
              tags: 'remove',
              invoke: {
                id: 'perform',
                src: 'perform',
                input: job,
                onDone: [
                  { guard: { type: 'hasLeftQueue', params: ({ event }) => event.output }, target: '#closed' },
                  { target: '#idle' },
                ],
                onError: { target: '#failed', actions: { type: 'noteFault', params: errorOf } },
              },
            },
            deleting: {
              id: 'deleting',
              tags: 'remove',
              invoke: {
                id: 'perform',
                src: 'perform',
                input: job,
                onDone: '#closed',
                onError: { target: '#failed', actions: { type: 'noteFault', params: errorOf } },
              },
            },
          },
        },
      },
    },
    closed: { id: 'closed', entry: { type: 'showList', params: ({ context }) => context.stage } },
  },
});
