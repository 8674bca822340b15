import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyQuery } from '../../../../tests/support/queries';
import { findMarks } from './find-marks';
import { parseQuery } from './parse-query';

test.each(['', '  ', '-audit', '-"prior consent" -audit', 'NOT audit', '""', '*', '&|!():', '\0', '\u0301', '🙂'])(
  '%j asks for nothing',
  (text) => expect(parseQuery(text)).toBeUndefined(),
);

test('a long text counts up to its last whole word within the limit', () => {
  expect(parseQuery(`${'law '.repeat(249)}Ireland`).wanted).toEqual([[['law']]]);
});

test('any text gives only terms that neither database can take for syntax', () => {
  fc.assert(
    fc.property(anyQuery, (text) => {
      const { wanted, excluded, inOrder } = parseQuery(text) ?? { wanted: [[['none']]], excluded: [] };
      expect([wanted, ...wanted, ...wanted.flat(), ...excluded].every(({ length }) => length > 0)).toBe(true);
      for (const term of [wanted, excluded, inOrder ?? []].flat(3))
        expect(term).toMatch(/^(?:(?![A-Z])[\p{L}\p{N}])+$/u);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('any text is found by quoting it', () => {
  fc.assert(
    fc.property(anyQuery, (typed) => {
      const text = typed.replace(/["“”„«»]/g, ' ');
      const query = parseQuery(`"${text}"`);
      fc.pre(query !== undefined);
      expect(findMarks(text, query)).not.toEqual([]);
    }),
    { seed: 2, numRuns: 1000 },
  );
});
