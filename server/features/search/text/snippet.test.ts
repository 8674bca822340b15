import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyQuery } from '../../../../tests/support/queries';
import { findMarks } from './find-marks';
import { parseQuery } from './parse-query';
import { snippetOf } from './snippet';

const snippet = (query: string, text: string) => snippetOf(text, findMarks(text, parseQuery(query)));
const FILLING = 'The parties will talk the matter over in good faith. '.repeat(10);

test('shows the place that has the most of the words, from the start of a sentence', () => {
  const text = `A breach is bad, and a breach is costly. ${FILLING}Notice of a breach is due in 48 hours. ${FILLING}`;
  expect(snippet('breach hours', text)).toMatch(
    /^The parties [\w ]+\. Notice of a <mark>breach<\/mark> is due in 48 <mark>hours<\/mark>\. The parties .{150,200}\w…$/,
  );
});

test('says where it cuts into a sentence', () => {
  expect(snippet('audit', `${'and so on '.repeat(30)}audit`)).toMatch(/^…(and |so |on )+<mark>audit<\/mark>$/);
});

test('markup in the text stays text, inside a mark too', () => {
  expect(snippet('"b bold"', '<b>bold</b> & <mark>')).toBe('&lt;<mark>b&gt;bold</mark>&lt;/b&gt; &amp; &lt;mark&gt;');
});

test('any text gives a short snippet of whole characters, with a mark and no other markup', () => {
  const filling = fc.array(anyQuery, { maxLength: 12 }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(filling, filling, (before, after) => {
      const html = snippet('needle', `${before}; needle ; ${after}`);
      expect(html).toContain('<mark>needle</mark>');
      expect(html.replaceAll('<mark>needle</mark>', '')).not.toMatch(/[<>"\p{Cs}]/u);
      expect(html.replace(/&\w+;/g, '&').length).toBeLessThan(330);
    }),
    { seed: 3, numRuns: 300 },
  );
});
