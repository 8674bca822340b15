import type { DocumentText, PageRange } from '#contract/document';
import type { Findings } from '#contract/findings';
import { Search } from './grading/search';
import { WORDINGS } from './languages/wordings';
import { allowForUnread, notAssessed, REASONS, unsupportedLanguage, withoutBlanks } from './not-assessed';
import { recognise, speaksOfProcessor } from './recognise';
import { everyClause, reviewClauses } from './review-clauses';
import { outline } from './structure/outline';
import { suggestRange } from './suggest-range';
import { readTerms, unassessedTerms } from './terms/read-terms';

function unreadPages({ pages }: DocumentText, range: PageRange | null): number[] {
  return pages
    .filter(
      ({ source, number }) =>
        source === 'unread' && (!range || (number >= range.start_page && number <= range.end_page)),
    )
    .map(({ number }) => number);
}

function meanConfidence(clauses: Findings['clauses']): number {
  const each = Object.values(clauses).map(({ confidence }) => confidence);
  return Math.round((100 * each.reduce((sum, confidence) => sum + confidence)) / each.length) / 100;
}

/** Reviews a document, or a range of its pages, against Article 28. The same input always gives the same findings. */
export function analyse(document: DocumentText, range: PageRange | null): Findings {
  const contract = outline(document, range);
  const unread = unreadPages(document, range);
  const facts = { language: contract.detectedLanguage, pages: document.pages.length, unread_pages: unread };
  const decline = (reason: string): Findings => ({
    is_dpa: false,
    ...facts,
    suggested_range: null,
    confidence: 0,
    clauses: everyClause((id) => notAssessed(id, reason)),
    ...unassessedTerms(),
  });

  if (contract.statements.length === 0) return decline(REASONS.unreadable);
  if (contract.detectedLanguage !== contract.language) {
    return {
      ...decline(unsupportedLanguage(contract.detectedLanguage)),
      is_dpa: speaksOfProcessor(contract.statements),
    };
  }

  const wording = WORDINGS[contract.language];
  const search = new Search(contract.statements, wording.common);
  const terms = readTerms(contract);
  const reviewed = reviewClauses(contract, search, wording, terms);
  const kind = recognise(search, wording, Object.values(reviewed));
  if (kind !== 'dpa') return decline(REASONS[kind]);

  const clauses = everyClause((id) => allowForUnread(id, reviewed[id], withoutBlanks(document, unread)));
  return {
    is_dpa: true,
    ...facts,
    suggested_range: range ? null : suggestRange(contract, wording, Object.values(clauses)),
    confidence: meanConfidence(clauses),
    clauses,
    ...terms,
  };
}
