import type { DocumentText } from '#contract/document';
import type { ClauseFinding } from '#contract/findings';
import { CLAUSES, type ClauseId } from '#contract/rules/clauses';
import { formatPages } from '#contract/rules/format-pages';
import { spellList } from '#contract/rules/spell-list';
import { LANGUAGES } from './structure/grammar';

const LANGUAGE_NAMES = new Intl.DisplayNames('en', { type: 'language' });
const PARTLY_READ = 0.5;

export const REASONS = {
  unreadable: 'No text could be read from these pages.',
  other: 'This document does not contain data processing terms.',
  between_controllers: 'This agreement is between controllers, so Article 28 does not apply to it.',
};

const nameOf = (language: string): string => LANGUAGE_NAMES.of(language) ?? language;

export function unsupportedLanguage(language: string | null): string {
  const supported = `Proviso reads ${spellList(LANGUAGES.map(nameOf))}.`;
  if (!language) return `The language of this document could not be told. ${supported}`;
  return `This document appears to be in ${nameOf(language)}. ${supported}`;
}

export function notAssessed(id: ClauseId, reason: string): ClauseFinding {
  const elements = Object.fromEntries(Object.keys(CLAUSES[id].elements).map((letter) => [letter, false]));
  return { status: 'not_assessed', elements, tags: [], evidence: [], downgrades: [], notes: [], reason, confidence: 0 };
}

/** A blank page is reported as unread, but no clause can stand on it. */
export function withoutBlanks({ pages }: DocumentText, unread: number[]): number[] {
  return unread.filter((number) => !pages[number - 1]?.is_blank);
}

/** What was not found may stand on a page that was not read. */
export function allowForUnread(id: ClauseId, finding: ClauseFinding, unread: number[]): ClauseFinding {
  if (unread.length === 0 || Object.values(finding.elements).every(Boolean)) return finding;
  const pages = formatPages(unread);
  if (finding.status === 'missing') return notAssessed(id, `Not found, but ${pages} could not be read.`);
  const note = { text: `What is lacking may stand on ${pages}, which could not be read.`, evidence: [] };
  return { ...finding, notes: [note, ...finding.notes], confidence: Math.min(finding.confidence, PARTLY_READ) };
}
