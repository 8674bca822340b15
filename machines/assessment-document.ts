import { assign, fromPromise, setup } from 'xstate';
import type { AssessmentDocument } from '#contract/assessment-documents';
import { FIRST_SECTION_FIRST } from '#contract/rules/sign-off';
import { provided } from './provided';
import type { CallFault } from './session/setup';

const POLL_MS = 15_000;
/** Most documents are ready in a moment, so the first 15 seconds hold several checks. */
const EARLY_POLLS_MS = [1000, 1000, 2000, 4000, 7000];

/** Text that the server has yet to accept, and the version that it was made from. */
export interface Draft {
  html: string;
  version: number;
}

export type DocumentEvent =
  | { type: 'create' }
  | { type: 'confirm' }
  | { type: 'cancel' }
  | { type: 'edit'; html: string }
  /** Without waiting for a pause. */
  | { type: 'save' }
  /** Looks for a newer version, or tries again to open the document. */
  | { type: 'refresh' }
  | { type: 'dismiss' };

interface DocumentContext {
  document: AssessmentDocument | null;
  /** A new object whenever the editor must replace its text. */
  loaded: { html: string };
  /** What the editor's text rests on; 0 while there is none. */
  version: number;
  unsaved: string | null;
  /** Stays after a save that got no answer. That may have arrived, so the same text must be sent again first. */
  sent: string | null;
  /** A newer version was loaded: `kept` if the user's own text went to a backup for it. */
  news: 'newer' | 'kept' | null;
  fault: string | null;
  polls: number;
}

const errorOf = ({ event }: { event: { error: unknown } }): CallFault => event.error as CallFault;
const outputOf = <Output>({ event }: { event: { output: Output } }): Output => event.output;
const isNewer = ({ version }: DocumentContext, found: AssessmentDocument): boolean =>
  (found.doc_version_id ?? 0) > version;

const noteFault = { type: 'noteFault', params: errorOf } as const;
const take = { type: 'take', params: outputOf<AssessmentDocument> } as const;

export const documentMachine = setup({
  types: { context: {} as DocumentContext, events: {} as DocumentEvent, tags: {} as 'busy' },
  actors: {
    /** First sends whatever an earlier visit left unsaved. */
    open: fromPromise<{ document: AssessmentDocument; isKept: boolean }>(provided),
    load: fromPromise<AssessmentDocument>(provided),
    create: fromPromise<unknown>(provided),
    save: fromPromise<number, Draft>(provided),
  },
  actions: {
    take: assign(({ context }, document: AssessmentDocument) => ({
      document,
      fault: null,
      ...(isNewer(context, document) && {
        loaded: { html: document.dpia_doc_text },
        version: document.doc_version_id ?? 0,
      }),
    })),
    noteNewer: assign(({ context }, document: AssessmentDocument) => ({
      news: context.news ?? (isNewer(context, document) ? ('newer' as const) : null),
    })),
    noteEdit: assign(({ event }) => (event.type === 'edit' ? { unsaved: event.html } : {})),
    noteFault: assign((_, { message }: Pick<CallFault, 'message'>) => ({ fault: message })),
    noteSaved: assign((_, version: number) => ({ version, sent: null, fault: null })),
    /** Keeps `unsaved` on this device, or lets go of it when there is none. */
    hold: () => provided(),
    askToConfirm: () => provided(),
    fetchBackups: () => provided(),
  },
  guards: {
    isCreating: ({ context }) => context.document?.creating_dpia_doc === true,
    isCreated: ({ context }) => context.version > 0,
    hasFailed: ({ context }) => Boolean(context.document?.failure),
    isStillCreating: (_, document: AssessmentDocument) => document.creating_dpia_doc,
    isBlocked: (_, document: AssessmentDocument) => !document.is_first_section_complete,
    needsWarning: (_, document: AssessmentDocument) =>
      document.unanswered_questions > 0 || document.dpia_document_created,
    hasTypedOn: ({ context }) => context.unsaved !== context.sent,
    isConflict: (_, { status }: CallFault) => status === 409,
    isRefusal: (_, { status }: CallFault) => status !== null && status < 500,
  },
  delays: {
    pause: 1000,
    retry: 5000,
    poll: POLL_MS,
    creationPoll: ({ context }) => EARLY_POLLS_MS[context.polls] ?? POLL_MS,
  },
}).createMachine({
  id: 'document',
  context: {
    document: null,
    loaded: { html: '' },
    version: 0,
    unsaved: null,
    sent: null,
    news: null,
    fault: null,
    polls: 0,
  },
  initial: 'opening',
  states: {
    opening: {
      invoke: {
        id: 'open',
        src: 'open',
        onDone: {
          target: 'routing',
          actions: [
            { type: 'take', params: ({ event }) => event.output.document },
            assign({ news: ({ event }) => (event.output.isKept ? 'kept' : null) }),
          ],
        },
        onError: { target: 'unavailable', actions: noteFault },
      },
    },
    unavailable: { on: { refresh: 'opening' } },
    routing: {
      always: [
        { guard: 'isCreating', target: 'creating' },
        { guard: 'isCreated', target: 'created' },
        { guard: 'hasFailed', target: 'failed' },
        { target: 'none' },
      ],
    },
    none: { on: { create: 'requesting' } },
    failed: { on: { create: 'requesting' } },

    requesting: {
      initial: 'checking',
      states: {
        // The answers may have changed since the document was opened.
        checking: {
          invoke: {
            id: 'check',
            src: 'load',
            onDone: [
              {
                guard: { type: 'isBlocked', params: outputOf },
                target: '#document.routing',
                actions: [take, { type: 'noteFault', params: { message: FIRST_SECTION_FIRST } }],
              },
              { guard: { type: 'needsWarning', params: outputOf }, target: 'confirming', actions: take },
              { target: 'sending', actions: take },
            ],
            onError: { target: '#document.routing', actions: noteFault },
          },
        },
        confirming: { entry: 'askToConfirm', on: { confirm: 'sending', cancel: '#document.routing' } },
        sending: {
          invoke: {
            id: 'create',
            src: 'create',
            onDone: '#document.creating',
            onError: { target: '#document.routing', actions: noteFault },
          },
        },
      },
    },

    creating: {
      entry: assign({ polls: 0 }),
      initial: 'checking',
      states: {
        checking: {
          invoke: {
            id: 'poll',
            src: 'load',
            onDone: [
              { guard: { type: 'isStillCreating', params: outputOf }, target: 'waiting', actions: take },
              { target: '#document.routing', actions: [take, 'fetchBackups'] },
            ],
            onError: { target: 'waiting', actions: noteFault },
          },
        },
        waiting: {
          after: {
            creationPoll: { target: 'checking', actions: assign({ polls: ({ context }) => context.polls + 1 }) },
          },
        },
      },
    },

    created: {
      initial: 'saved',
      // While a call is under way, typing is only noted. Its end finds that there is more to save.
      on: { edit: { actions: ['noteEdit', 'hold'] }, dismiss: { actions: assign({ news: null }) } },
      states: {
        saved: {
          initial: 'idle',
          on: {
            edit: { target: 'editing', actions: ['noteEdit', 'hold'] },
            refresh: '.checking',
            create: '#document.requesting',
          },
          states: {
            idle: { after: { poll: 'checking' } },
            checking: {
              invoke: {
                id: 'watch',
                src: 'load',
                onDone: { target: '#document.routing', actions: [{ type: 'noteNewer', params: outputOf }, take] },
                onError: 'idle',
              },
            },
          },
        },
        editing: {
          after: { pause: 'saving' },
          on: { edit: { target: 'editing', reenter: true, actions: ['noteEdit', 'hold'] }, save: 'saving' },
        },
        saving: {
          tags: 'busy',
          entry: assign({ sent: ({ context }) => context.sent ?? context.unsaved }),
          invoke: {
            id: 'save',
            src: 'save',
            input: ({ context }) => ({ html: context.sent ?? '', version: context.version }),
            onDone: [
              { guard: 'hasTypedOn', target: 'editing', actions: [{ type: 'noteSaved', params: outputOf }, 'hold'] },
              {
                target: 'saved',
                actions: [{ type: 'noteSaved', params: outputOf }, assign({ unsaved: null }), 'hold'],
              },
            ],
            onError: [
              { guard: { type: 'isConflict', params: errorOf }, target: 'newerFound' },
              {
                guard: { type: 'isRefusal', params: errorOf },
                target: 'saveFailed',
                actions: [noteFault, assign({ sent: null })],
              },
              { target: 'saveFailed', actions: noteFault },
            ],
          },
        },
        saveFailed: { after: { retry: 'saving' }, on: { save: 'saving' } },
        // The server has kept what was sent. The editor's text is replaced only if that is all there is.
        newerFound: {
          tags: 'busy',
          invoke: {
            id: 'catchUp',
            src: 'load',
            onDone: [
              { guard: 'hasTypedOn', target: 'editing', actions: assign({ sent: null }) },
              {
                target: '#document.routing',
                actions: [take, assign({ unsaved: null, sent: null, news: 'kept' }), 'hold', 'fetchBackups'],
              },
            ],
            onError: { target: 'saveFailed', actions: noteFault },
          },
        },
      },
    },
  },
});
