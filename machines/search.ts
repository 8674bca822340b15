import { and, assign, fromPromise, not, or, setup, stateIn } from 'xstate';
import type { SearchBatch } from '#contract/search';
import { provided } from './provided';
import { batchAhead, lackingBatch, receive, startAt, turnTo, type Place, type SearchContext } from './search/batches';

type SearchEvent =
  | { type: 'search'; txt: string }
  /** A link, the header's box, the pagination and the browser's history all arrive as a change of address. */
  | ({ type: 'address.changed' } & Place)
  | { type: 'retry' };

const placeOf = (event: SearchEvent): Place => ({
  txt: 'txt' in event ? event.txt.trim() : '',
  page: 'page' in event ? event.page : 1,
});

const search = setup({
  types: { context: {} as SearchContext, events: {} as SearchEvent, input: {} as Place },
  actors: {
    load: fromPromise<SearchBatch & { number: number }, { txt: string; batch: number | undefined }>(provided),
  },
  actions: {
    start: assign(({ event }) => startAt(placeOf(event))),
    turnPage: assign(({ context, event }) => turnTo(context, placeOf(event).page)),
    writeAddress: (_, _place: Place) => provided(),
  },
  guards: {
    hasText: ({ event }) => placeOf(event).txt !== '',
    isOtherTerm: ({ context, event }) => placeOf(event).txt !== context.txt,
    isOtherPage: ({ context, event }) => placeOf(event).txt === context.txt && placeOf(event).page !== context.page,
    hasNoTerm: ({ context }) => context.txt === '',
    lacksBatch: ({ context }) => lackingBatch(context) !== undefined,
    foundNothing: ({ context }) => context.total === 0,
    hasBatchAhead: ({ context }) => batchAhead(context) !== undefined,
  },
});

const writeAddress = { type: 'writeAddress', params: ({ context }: { context: Place }): Place => context } as const;

/**
 * One search, for as long as its page is open. Leaving a state drops the call that it made, so a slow reply to an
 * earlier search never replaces a later one.
 */
export const searchMachine = search.createMachine({
  id: 'search',
  context: ({ input }) => startAt(input),
  initial: 'choosing',
  on: {
    search: { guard: and(['hasText', or(['isOtherTerm', stateIn('failed')])]), target: '.loading', actions: 'start' },
    'address.changed': [
      { guard: 'isOtherTerm', target: '.choosing', actions: 'start' },
      { guard: 'isOtherPage', target: '.choosing', actions: 'turnPage' },
    ],
  },
  states: {
    choosing: {
      always: [
        { guard: 'hasNoTerm', target: 'idle' },
        { guard: 'lacksBatch', target: 'loading' },
        { guard: 'foundNothing', target: 'empty', actions: writeAddress },
        { target: 'results', actions: writeAddress },
      ],
    },
    idle: {},
    loading: {
      invoke: {
        id: 'load',
        src: 'load',
        input: ({ context }) => ({ txt: context.txt, batch: lackingBatch(context) }),
        onDone: { target: 'choosing', actions: assign(({ context, event }) => receive(context, event.output)) },
        onError: 'failed',
      },
    },
    results: {
      initial: 'checking',
      states: {
        checking: { always: [{ guard: 'hasBatchAhead', target: 'prefetching' }, { target: 'settled' }] },
        settled: {},
        prefetching: {
          // The batch on its way is most likely the one that the new page needs.
          on: { 'address.changed': { guard: 'isOtherPage', actions: 'turnPage' } },
          invoke: {
            id: 'prefetch',
            src: 'load',
            input: ({ context }) => ({ txt: context.txt, batch: batchAhead(context) }),
            onDone: {
              target: '#search.choosing',
              actions: assign(({ context, event }) => receive(context, event.output)),
            },
            onError: [{ guard: not('lacksBatch'), target: 'settled' }, { target: '#search.failed' }],
          },
        },
      },
    },
    empty: {},
    failed: { on: { retry: 'loading' } },
  },
});
