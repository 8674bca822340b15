import { expect, test } from 'vitest';
import { compareTexts } from './compare-texts';

const inShort = (before: string, after: string) =>
  compareTexts(before, after).map(({ heading, parts }) => [
    heading,
    parts
      .map(
        ({ value, added, removed }) =>
          `${added ? '[+' : ''}${removed ? '[-' : ''}${value}${added || removed ? ']' : ''}`,
      )
      .join(''),
  ]);

test('gives each changed passage under its heading, word by word', () => {
  const text = (days: string, more: string) =>
    `<h1>Data</h1><p>Kept for ${days} days.</p><h1>Risks</h1><table><tr><td><p>Loss</p></td></tr></table>${more}`;
  expect(inShort(text('30', ''), text('90', '<ul><li><p>Theft</p></li></ul>'))).toEqual([
    ['Data', 'Kept for [-30][+90] days.'],
    ['Risks', '[+Theft]'],
  ]);
});

test('formatting and the anchors of comments are no difference', () => {
  expect(inShort('<p>Kept safe</p>', '<p><span data-comment="a">Kept</span> <strong>safe</strong></p>')).toEqual([]);
});
