import fc from 'fast-check';
import { expect, it } from 'vitest';
import { analyse } from './analyse';
import { outline } from './structure/outline';
import { documentOf } from './structure/test-document';
import { dpaWith, OPENING, SECTIONS } from './test-contract';

const FILLERS = [' and so on', ' (see “Annex 2”)', '; (b) as agreed', ' für Übungen', ' 😀', ' § 4'];

/** The sections in any order, on any pages, with some sentences drawn out far beyond a quote's length. */
const pages = fc
  .tuple(
    fc.shuffledSubarray(Object.values(SECTIONS), { minLength: 8 }),
    fc.array(fc.tuple(fc.boolean(), fc.constantFrom(...FILLERS), fc.nat(120)), { minLength: 12, maxLength: 12 }),
  )
  .map(([sections, changes]) => {
    const drawnOut = sections.map((section, i) => {
      const [turnsPage, filler, times] = changes[i];
      return (turnsPage ? '\f' : '\n') + section.replace(/(?=[.:]$)/gm, filler.repeat(times));
    });
    return (OPENING + drawnOut.join('')).split('\f');
  });

it('quotes the exact words, on the page named', () => {
  let quotes = 0;
  fc.assert(
    fc.property(pages, (texts) => {
      const document = documentOf(...texts);
      const evidence = Object.values(analyse(document, null).clauses).flatMap((clause) =>
        [clause, ...clause.notes, ...clause.downgrades].flatMap((each) => each.evidence),
      );
      quotes += evidence.length;
      for (const { quote, spans, page } of evidence) {
        const { start, end } = document.pages[page - 1];
        expect(quote).toBe(spans.map((span) => document.text.slice(span.start, span.end)).join(' … '));
        expect(quote.length).toBeLessThanOrEqual(1000);
        expect(spans[0].start).toBeGreaterThanOrEqual(start);
        expect(spans[0].start).toBeLessThan(end);
      }
    }),
    { seed: 28, numRuns: 20 },
  );
  expect(quotes).toBeGreaterThan(200);
});

const REPEATED = [
  'shall notify the Customer ',
  'Customer may sub-processor ',
  'Supplier shall:\n(a) ',
  'a',
  '(',
  '1.',
  '“the ',
  '; ',
  '\t',
];

// A cue's work at each word is bounded, so bounded statements make the whole analysis linear.
it('keeps every statement short in long, repetitive input, and still grades the rest', { timeout: 60_000 }, () => {
  fc.assert(
    fc.property(fc.shuffledSubarray(REPEATED, { minLength: 1, maxLength: 3 }), (pieces) => {
      const unit = pieces.join('');
      const document = documentOf(`${dpaWith().repeat(3)}\n# Notes\nThe ${unit.repeat(10_000 / unit.length)}`);
      const longest = Math.max(...outline(document, null).statements.map(({ normal }) => normal.length));
      expect(longest).toBeLessThan(6000);
      expect(analyse(document, null).clauses.confidentiality.status).toBe('met');
    }),
    { seed: 28, numRuns: REPEATED.length + 6, examples: REPEATED.map((piece) => [[piece]]) },
  );
});
