import { expect, it } from 'vitest';
import { documentOf } from '#server/analysis/structure/test-document';
import { quoteFinder } from './find-quote';

const LONG_ITEM =
  'keep a register of every disk, tape and laptop that has ever held any of the data, and show it when asked;';
const document = documentOf(
  'The Supplier shall not sell the Customer’s data. Notice is due within 48 hours (“Deadline”).',
  `The Supplier shall:\n- ${LONG_ITEM}\n- delete all copies.\n受託者は個人データを削除する。`,
);
const find = quoteFinder(document, { start: 0, end: document.text.length });

it('gives the document’s own wording for a quote that was tidied', () => {
  expect(find("the supplier  shall not sell\nthe Customer's data")).toEqual({
    quote: 'The Supplier shall not sell the Customer’s data.',
    page: 1,
    spans: [{ start: 0, end: 48 }],
  });
  expect(find('within 48 hours ("Deadline")')?.quote).toBe('within 48 hours (“Deadline”).');
});

it('joins a lead-in to a later item', () => {
  expect(find('The Supplier shall: ... delete all copies')).toMatchObject({
    quote: 'The Supplier shall: … delete all copies.',
    page: 2,
  });
});

it('fills in a skip that would hide a denial', () => {
  expect(find('The Supplier shall … sell the Customer’s data')?.quote).toContain('shall not sell');
});

it('finds words in a script without spaces', () => {
  expect(find('個人データを削除する')?.quote).toBe('個人データを削除する。');
});

it.each([
  ['a word left out', 'The Supplier shall sell the Customer’s data'],
  ['another number', 'Notice is due within 24 hours'],
  ['part of a number', '8 hours (“Deadline”)'],
  ['pieces out of order', 'delete all copies … Notice is due'],
  ['scattered words', 'Supplier … sell … copies'],
  ['too few words', 'The Supplier'],
  ['no words', ' … '],
])('refuses %s', (_, quote) => {
  expect(find(quote)).toBeUndefined();
});
