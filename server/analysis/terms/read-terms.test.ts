import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findings } from '#contract/findings';
import { has } from '../structure/cue';
import { outline } from '../structure/outline';
import { documentOf } from '../structure/test-document';
import { TERM_LANGUAGES } from './languages/term-languages';
import { readTerms, unassessedTerms } from './read-terms';
import { termsOf } from './test-terms';

const terms = findings.pick({ insights: true, dpa_info: true });
const leaves = (value) => (value && typeof value === 'object' ? Object.values(value).flatMap(leaves) : [value]);

it('claims nothing for a document that was not assessed', () => {
  const unassessed = terms.parse(unassessedTerms());
  expect(Object.values(unassessed.insights).map(({ value }) => value)).toEqual(Array(12).fill(null));
  expect(leaves(unassessed).filter(Boolean)).toEqual([]);
});

it.each(Object.entries(TERM_LANGUAGES))(
  'has only well-formed cues in %s, none of which fits every text',
  (_, { insights, facts }) => {
    expect(leaves({ insights, facts }).filter((cue) => has(' zzz ', cue))).toEqual([]);
  },
);

it.each([
  ['The standard contractual clauses of Decision (EU) 2021/915 are used.', ['scc_article_28']],
  ['The IDTA applies to UK exports, and we participate in the Data Privacy Framework.', ['uk_idta', 'dpf']],
  ['Transfers in the group are covered by our Binding Corporate Rules.', ['bcr']],
  ['Vendor adheres to the US-EU Safe Harbor Framework.', ['safe_harbor']],
  ['Transfers are subject to a mechanism such as the Data Privacy Framework.', []],
])('lists the transfer tools in: %s', (text, tools) => {
  expect(termsOf('en', text).dpa_info.transfer_tools.map(({ tool }) => tool)).toEqual(tools);
});

it('gives a valid result and an exact quote for every claim, however the wording is shuffled', () => {
  const pieces = [
    'This DPA is between|Quillo Ltd|(“Processor”)|and|shall notify Customer of a data breach|within 48 hours',
    'on termination|will delete the data|of a new sub-processor|30 days before|is governed by Irish law',
    'the SCCs apply|Effective: 1 May 2024|:|.|(|\n|\n- |\t|\n# ',
  ];
  const piece = fc.constantFrom(...pieces.flatMap((list) => list.split('|')));
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40 }), (chosen) => {
      const document = documentOf(chosen.join(' '));
      const { insights, dpa_info } = terms.parse(readTerms(outline(document, null)));
      const claims = [...Object.values(insights), ...Object.values(dpa_info).flat()].filter(
        ({ value, name, date, country, tool }) => value || name || date || country || tool,
      );
      expect(claims.filter(({ evidence }) => evidence.length === 0)).toEqual([]);
      for (const { quote, spans } of claims.flatMap(({ evidence }) => evidence)) {
        expect(spans.map(({ start, end }) => document.text.slice(start, end)).join(' … ')).toBe(quote);
      }
    }),
    { seed: 28, numRuns: 150 },
  );
});
