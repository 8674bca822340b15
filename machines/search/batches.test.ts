import { expect, test } from 'vitest';
import { batchAhead, lackingBatch, receive, resultsOnPage, startAt, turnTo } from './batches';

/** Loads what the context lacks from a server whose results are their own numbers. */
function load(start, total) {
  const asked = [];
  let context = start;
  for (let number; (number = lackingBatch(context)); asked.push(number)) {
    const search_results = Array.from({ length: total }, (_, index) => index + 1).slice(number * 50 - 50, number * 50);
    context = receive(context, { number, search_results, total_results_found: total });
  }
  return { asked, context, shown: resultsOnPage(context) };
}

const open = (page, total) => load(startAt({ txt: 'audit', page }), total);

test.each([1, 3, 4, 7, 10, 11, 66])('a link to page %i loads page × 15 ÷ 50 batches, rounded up', (page) => {
  const { asked, shown, context } = open(page, 2000);
  expect(asked).toEqual(Array.from({ length: Math.ceil((page * 15) / 50) }, (_, index) => index + 1));
  expect(shown).toEqual(Array.from({ length: 15 }, (_, index) => page * 15 - 14 + index));
  expect(batchAhead(context)).toBeUndefined();
});

test('a link past the end shows the last page', () => {
  expect(open(999, 62)).toMatchObject({ asked: [1, 2], context: { page: 5 }, shown: [61, 62] });
});

test('a far link, or a jump, loads only the batches of its page', () => {
  expect(open(104, 2000).asked).toEqual([1, 31, 32]);
  expect(load(turnTo(open(1, 2000).context, 14), 2000).asked).toEqual([4, 5]);
});

test.each([
  [2, 500, undefined],
  [3, 500, 2],
  [3, 50, undefined],
  [3, 51, 2],
  [8, 500, undefined],
  [9, 500, 4],
])('turning to page %i of %i results fetches ahead the batch %s', (page, total, batch) => {
  expect(batchAhead(turnTo(open(page, total).context, page))).toBe(batch);
});
