import { searchMachine } from '#machines/search';
import { lackingBatch } from '#machines/search/batches';
import type { Model } from './model';

export const TOTAL = 70;

const reply = (actor, number, total) => ({
  type: `xstate.done.actor.${actor}`,
  output: { number, search_results: [], total_results_found: total, not_searched: { queued: 0, unread: 0 } },
});
const address = (txt, page) => ({ type: 'address.changed', txt, page });
const step = (says, states, event, when?) => ({ says, in: [states].flat(), event, when });

const PREFETCHING = { results: 'prefetching' };
const isFirst = ({ txt }) => txt === 'audit';
const onPage = (page) => (context) => isFirst(context) && context.page === page;

export const searchModel: Model = {
  machine: searchMachine,
  guards: {},
  starts: {
    'A user opens the search page': { txt: '', page: 1 },
    'A user opens a link to page 5': { txt: 'audit', page: 5 },
  },
  detail: ({ txt, page, batches }) => [txt, page, Object.keys(batches)],
  steps: [
    step('they search', 'idle', { type: 'search', txt: 'audit' }),
    step('they submit only spaces', ['idle', 'results'], { type: 'search', txt: ' ' }, ({ page }) => page === 1),
    step(
      'they search for the same',
      ['loading', 'results', 'empty', 'failed'],
      { type: 'search', txt: 'audit' },
      onPage(1),
    ),
    step(
      'they search for another term',
      ['loading', PREFETCHING, 'empty', 'failed'],
      { type: 'search', txt: 'breach' },
      isFirst,
    ),
    step(
      'they search from the header',
      ['idle', { results: 'settled' }],
      address('breach', 1),
      ({ txt }) => txt !== 'breach',
    ),
    step('they leave and come back', ['loading', 'results'], address('', 1), onPage(1)),

    step('a batch arrives', 'loading', (context) => reply('load', lackingBatch(context), TOTAL)),
    step('nothing is found', 'loading', reply('load', 1, 0), onPage(1)),
    step('the call fails', 'loading', { type: 'xstate.error.actor.load', error: {} }, isFirst),
    step('they try again', 'failed', { type: 'retry' }),

    step('they turn to page 3', 'results', address('audit', 3), onPage(1)),
    step('they turn to page 4', 'results', address('audit', 4), onPage(3)),
    step('the batch ahead arrives', PREFETCHING, reply('prefetch', 2, TOTAL)),
    step('the batch ahead fails', PREFETCHING, { type: 'xstate.error.actor.prefetch', error: {} }),
  ],
};
