import { describe, expect, it } from 'vitest';
import type { ClauseFinding, Findings } from '#contract/findings';
import type { ClauseId } from '#contract/rules/clauses';
import { Search } from '../grading/search';
import { reviewClauses } from '../review-clauses';
import { outline } from '../structure/outline';
import { documentOf } from '../structure/test-document';
import { readTerms } from '../terms/read-terms';
import { WORDINGS } from './wordings';

/**
 * What some wording supplies, then the wording. First come the letters of its elements, "close" for a partial with
 * none, or "none"; a "!" follows when it is downgraded.
 */
type Paraphrases = Record<ClauseId, [string, string][]>;

/** Grades a few sentences, which alone would not be taken for a DPA. */
function clausesOf(text: string): Findings['clauses'] {
  const contract = outline(documentOf(text), null);
  const wording = WORDINGS[contract.language];
  return reviewClauses(contract, new Search(contract.statements, wording.common), wording, readTerms(contract));
}

function supplied({ status, elements, downgrades }: ClauseFinding): string {
  const letters = Object.keys(elements).filter((letter) => elements[letter]);
  if (letters.length === 0) return status === 'partial' ? 'close' : 'none';
  return letters.join('') + (downgrades.length > 0 ? '!' : '');
}

/** The preamble tells the language and supplies nothing. */
export function testParaphrases(preamble: string, paraphrases: Paraphrases): void {
  describe.each(Object.keys(paraphrases) as ClauseId[])('%s', (id) => {
    it.each(paraphrases[id])('%s: %s', (expected, text) => {
      expect(supplied(clausesOf(`${preamble}\n# 1\n${text}`)[id])).toBe(expected);
    });
  });
}
