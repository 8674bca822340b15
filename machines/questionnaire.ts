import { assign, fromPromise, raise, setup, type Actor } from 'xstate';
import type { Answers, Reply, Suggestion } from '#contract/questionnaire';
import type { LiveQuestion } from '#contract/rules/flow/flow';
import { placeAfter, type Place } from '#contract/rules/flow/place';
import { provided } from './provided';
import {
  firstContext,
  keepingMine,
  openQuestion,
  openSection,
  revise,
  tryingLast,
  viewOf,
  withReply,
  withResult,
  type Loaded,
  type QuestionnaireContext,
  type SaveResult,
} from './questionnaire/context';
import { mergeAnswers, withoutDisputed, type Edit } from './questionnaire/edits';

type QuestionnaireEvent =
  /** Without a place, it opens the next question. */
  | { type: 'open'; place: Place | null }
  | { type: 'continue' }
  | { type: 'answer'; reply: Reply; suggestion?: Suggestion }
  /** Save at once, without waiting for the typing to pause. */
  | { type: 'flush' }
  /** The server's answers, which may hold a colleague's. */
  | { type: 'answers.arrived'; answers: Answers }
  | { type: 'suggest' }
  | { type: 'retry' }
  | { type: 'keepMine' }
  | { type: 'discardMine' };

const messageOf = ({ event }: { event: { error: unknown } }): string => (event.error as Error).message;
const resultOf = ({ event }: { event: { output: SaveResult } }): SaveResult => event.output;
const takeResult = { type: 'takeResult', params: resultOf } as const;

export const questionnaireMachine = setup({
  types: { context: {} as QuestionnaireContext, events: {} as QuestionnaireEvent, input: {} as { canEdit: boolean } },
  actors: {
    load: fromPromise<Loaded>(provided),
    save: fromPromise<SaveResult, Edit>(provided),
    suggest: fromPromise<Suggestion | null, LiveQuestion<Reply>>(provided),
  },
  actions: {
    revise: assign(({ context }, changes: Partial<QuestionnaireContext>) => revise(context, changes)),
    takeResult: assign(({ context }, result: SaveResult) => withResult(context, result)),
    noteFault: assign((_, fault: string) => ({ fault })),
    noteSuggestionFault: assign((_, suggestionFault: string) => ({ suggestionFault })),
    markSent: assign({
      queue: ({ context }) => context.queue.map((edit, index) => (index ? edit : { ...edit, isSent: true })),
    }),
    discardMine: assign(({ context }) => revise(context, { queue: withoutDisputed(context.queue) })),
    flush: raise({ type: 'flush' }),
    /** Writes the queue to the outbox. */
    keepQueue: () => provided(),
    announceSaved: () => provided(),
  },
  guards: {
    isComplete: ({ context }) => context.place === null,
    isLocked: ({ context }) => openSection(context)?.status === 'locked',
    isAsking: ({ context }) => openQuestion(context) !== undefined,
    isAnswered: ({ context }) => Boolean(openQuestion(context)?.value),
    hasMoved: ({ context }) => context.shownView !== null && viewOf(context) !== context.shownView,
    isQueueEmpty: ({ context }) => context.queue.length === 0,
    isConflict: (_, { outcome }: SaveResult) => outcome === 'conflict',
    isRefusal: (_, { outcome }: SaveResult) => outcome === 'refused',
  },
  delays: { typingPause: 800, retryPause: 5000 },
}).createMachine({
  id: 'questionnaire',
  context: ({ input }) => firstContext(input.canEdit),
  initial: 'loading',
  states: {
    loading: {
      invoke: {
        id: 'load',
        src: 'load',
        onDone: { target: 'ready', actions: { type: 'revise', params: ({ event }) => event.output } },
        onError: { target: 'loadFailed', actions: { type: 'noteFault', params: messageOf } },
      },
    },
    loadFailed: { on: { retry: 'loading' } },

    ready: {
      type: 'parallel',
      on: {
        'answers.arrived': {
          actions: {
            type: 'revise',
            params: ({ context, event }) => ({ saved: mergeAnswers(context.saved, event.answers) }),
          },
        },
      },
      states: {
        screen: {
          initial: 'closed',
          // A colleague's answer can lock or remove what is open, so every change is looked at.
          always: { guard: 'hasMoved', target: '.choosing' },
          on: {
            open: {
              actions: [{ type: 'revise', params: ({ event }) => ({ place: event.place, shownView: '' }) }, 'flush'],
            },
            continue: {
              actions: [
                { type: 'revise', params: ({ context }) => ({ place: placeAfter(context.flow, context.place) }) },
                'flush',
              ],
            },
          },
          states: {
            // Under the builder's other tabs it only saves, and asks for no suggestion.
            closed: {},
            choosing: {
              entry: assign({ shownView: ({ context }) => viewOf(context), suggestion: null }),
              always: [
                { guard: 'isComplete', target: 'complete' },
                { guard: 'isLocked', target: 'locked' },
                { guard: 'isAsking', target: 'question' },
                { target: 'reviewing' },
              ],
            },
            question: {
              initial: 'opening',
              on: {
                answer: {
                  actions: [
                    assign(({ context, event }) => withReply(context, event.reply, event.suggestion)),
                    'keepQueue',
                  ],
                },
              },
              states: {
                // The server can suggest nothing for a question until it has the answers that lead there.
                opening: {
                  always: [
                    { guard: 'isAnswered', target: 'answering' },
                    { guard: 'isQueueEmpty', target: 'suggesting' },
                  ],
                },
                suggesting: {
                  invoke: {
                    id: 'suggest',
                    src: 'suggest',
                    input: ({ context }) => openQuestion(context) as LiveQuestion<Reply>,
                    onDone: { target: 'answering', actions: assign({ suggestion: ({ event }) => event.output }) },
                    onError: {
                      target: 'suggestionFailed',
                      actions: { type: 'noteSuggestionFault', params: messageOf },
                    },
                  },
                },
                suggestionFailed: { on: { suggest: 'suggesting' } },
                answering: {},
              },
            },
            reviewing: {},
            locked: {},
            complete: {},
          },
        },

        // One save at a time, in the order of the answers.
        saves: {
          initial: 'checking',
          states: {
            checking: {
              entry: 'keepQueue',
              always: [{ guard: 'isQueueEmpty', target: 'saved' }, { target: 'saving' }],
            },
            saved: { on: { answer: { guard: 'isAsking', target: 'typing' } } },
            typing: {
              after: { typingPause: 'saving' },
              on: { answer: { target: 'typing', reenter: true }, flush: 'saving' },
            },
            saving: {
              entry: 'markSent',
              invoke: {
                id: 'save',
                src: 'save',
                input: ({ context }) => context.queue[0] as Edit,
                onDone: [
                  { guard: { type: 'isConflict', params: resultOf }, target: 'conflict', actions: takeResult },
                  { guard: { type: 'isRefusal', params: resultOf }, target: 'refused', actions: takeResult },
                  { target: 'checking', actions: [takeResult, 'announceSaved'] },
                ],
                onError: { target: 'saveFailed', actions: { type: 'noteFault', params: messageOf } },
              },
            },
            saveFailed: { tags: 'stuck', after: { retryPause: 'saving' }, on: { retry: 'saving' } },
            conflict: {
              tags: 'stuck',
              on: {
                keepMine: { target: 'checking', actions: assign(({ context }) => keepingMine(context)) },
                discardMine: { target: 'checking', actions: 'discardMine' },
              },
            },
            refused: {
              tags: 'stuck',
              on: {
                retry: { target: 'checking', actions: assign(({ context }) => tryingLast(context)) },
                discardMine: { target: 'checking', actions: 'discardMine' },
              },
            },
          },
        },
      },
    },
  },
});

export type QuestionnaireActor = Actor<typeof questionnaireMachine>;
