import { expect, test } from 'vitest';
import { cutPages } from './cut-pages';

function cut(...texts: string[]) {
  let end = 0;
  const pages = texts.map(({ length }, index) => ({ number: index + 1, start: end, end: (end += length) }));
  return cutPages({ text: texts.join(''), pages });
}

test('a word that runs over two pages stays whole on the first, and a page without text is left out', () => {
  expect(cut('strictly confi', 'dential data\n', '', 'Annex')).toEqual([
    { page: 1, start: 0, text: 'strictly confidential' },
    { page: 2, start: 21, text: ' data\n' },
    { page: 4, start: 27, text: 'Annex' },
  ]);
});

test.each(['some words ', '語', 'x𠮷'])('a very long page of “%s” is cut into parts that lose nothing', (unit) => {
  const text = unit.repeat(13_000);
  const parts = cut(text);
  expect(parts.map((part) => part.text).join('')).toBe(text);
  for (const part of parts) expect(part.text.length <= 12_000 && !/\p{Cs}/u.test(part.text)).toBe(true);
});
