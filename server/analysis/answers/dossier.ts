import type { FindingId } from '#contract/corrections';
import type { Evidence } from '#contract/findings';
import { analyse } from '../analyse';
import type { Statement } from '../structure/contract';
import type { Language } from '../structure/grammar';
import { outline } from '../structure/outline';
import { quoteSpans } from '../structure/quote';
import { blankFinder } from './blanks';
import type { Brief, Draft, Paper, Review, Source } from './brief';
import { withoutUnticked, type Choice } from './tick-boxes';

export interface Line extends Choice {
  paper: Paper;
  language: Language;
  /** Part of a form that nobody has filled in. */
  isBlank: boolean;
}

/** A brief whose documents have been read. */
export interface Dossier extends Omit<Brief, 'dpa' | 'papers'> {
  dpa?: Paper & Review;
  /** The DPA's first. Printed standard clauses are left out: they say the same of every vendor. */
  lines: Line[];
}

export type Answerer = (dossier: Dossier) => Draft | undefined;

/** The outline knows a contract's verbs, so it takes some of a policy's short sentences for titles. */
function isSentence({ kind, text }: Statement): boolean {
  return kind === 'heading' && text.endsWith('.') && (text.match(/ \p{Ll}/gu)?.length ?? 0) >= 5;
}

export function linesOf(paper: Paper): Line[] {
  const { statements, language } = outline(paper.document, paper.range);
  const isBlank = blankFinder(paper.document);
  const own = statements.filter(({ kind, inScc }) => kind !== 'contents' && !inScc);
  return withoutUnticked(paper.document, own).map((statement) => ({
    ...statement,
    kind: isSentence(statement) ? 'body' : statement.kind,
    paper,
    language,
    isBlank: isBlank(statement.span),
  }));
}

export function openDossier({ dpa, papers, ...brief }: Brief): Dossier {
  const review = dpa && (dpa.review ?? { findings: analyse(dpa.document, dpa.range), corrections: [] });
  return {
    ...brief,
    dpa: dpa && review?.findings.is_dpa ? { ...dpa, ...review } : undefined,
    lines: [...(dpa ? [dpa] : []), ...papers].flatMap(linesOf),
  };
}

function sourceOf({ origin, document }: Paper, { quote, page }: Evidence): Source {
  return { ...origin, quote, page: document.pages.length > 1 ? page : null };
}

/** Quotes lines of one document together, after their lead-ins. */
export function cite(...lines: Line[]): Source[] {
  const paper = lines[0]?.paper;
  const spans = [...lines, ...lines.flatMap(({ leadIns }) => leadIns.toReversed())].map(({ span }) => span);
  return paper ? [sourceOf(paper, quoteSpans(paper.document, spans))] : [];
}

export function citeEach(lines: Line[]): Source[] {
  return [...new Set(lines)].flatMap((line) => cite(line));
}

export function isCorrected({ dpa }: Dossier, ...ids: FindingId[]): boolean {
  return dpa?.corrections.some(({ finding }) => ids.includes(finding)) ?? false;
}

/** A finding's quotes, after the reason that a person gave for correcting it. */
export function citeFinding({ dpa }: Dossier, id: FindingId, evidence: Evidence[]): Source[] {
  if (!dpa) return [];
  const reasons = dpa.corrections
    .filter(({ finding }) => finding === id)
    .map(({ by, reason }): Source => ({ ...dpa.origin, kind: 'correction', name: by, quote: reason, page: null }));
  return [...reasons, ...evidence.map((found) => sourceOf(dpa, found))];
}

const NUMBERING = /^(?:[•*-]|\(?(?:\d+(?:\.\d+)+\.?|(?:\d+|[a-z]|[ivx]+)[.)]))\s+/i;

/** The document's own words, fit to stand as an answer. */
export function asProse(quote: string): string {
  return quote.replace(NUMBERING, '').replaceAll('\t', ' · ').trim();
}

export function quoting(sources: Source[]): Draft | undefined {
  const quotes = new Set(sources.filter(({ kind }) => kind !== 'correction').map(({ quote }) => asProse(quote)));
  return quotes.size > 0 ? { answer: [...quotes].join('\n'), sources } : undefined;
}
