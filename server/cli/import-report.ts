import type { ImportOutcome, ImportQuestion } from '#contract/imports';
import { describeCounts, describeProblem, RELATIONSHIPS } from '#contract/rules/import-choices';

/** What a file holds: `rows` for a program, and the rest for a person. */
export interface Listing {
  title: string;
  columns: string[];
  rows: object[];
  summaries: (string | undefined)[][];
}

function howToAnswer(question: ImportQuestion): string {
  if (question.choice === 'date_order')
    return 'The date is ambiguous: add --date-order day-first or --date-order month-first.';
  if (question.choice === 'like_rows') return `If so, add --like-rows ${question.row}=same.`;
  const meanings = Object.keys(RELATIONSHIPS).join(', ');
  return `Add --role-words "${question.word}=MEANING", where MEANING is one of: ${meanings}. Part several pairs by commas.`;
}

export const openQuestions = ({ questions }: Pick<ImportOutcome, 'questions'>): string[] =>
  questions.filter(({ answered }) => !answered).map((question) => `${question.text} ${howToAnswer(question)}`);

/** `warnings` holds all that a person should read, so that a program which looks at nothing else misses nothing. */
export function reportAsJson(preview: ImportOutcome, { rows }: Listing, isDryRun: boolean): string {
  const [questions, errors] = [openQuestions(preview), preview.errors.map(describeProblem)];
  return JSON.stringify({
    rows,
    warnings: [...questions, ...errors, ...preview.warnings.map(describeProblem)],
    questions,
    errors,
    counts: isDryRun ? undefined : preview.counts,
  });
}

const section = (title: string, lines: string[]): string[] =>
  lines.length > 0 ? [[title, ...lines].join('\n  ')] : [];

export function reportInWords(
  preview: ImportOutcome,
  { title, columns, summaries }: Listing,
  isDryRun: boolean,
): string {
  const rows = summaries.map((parts) => parts.filter(Boolean).join(' · ').replaceAll('\n', '; '));
  return [
    ...section('Columns', columns),
    ...section(`${title} (${rows.length})`, isDryRun ? rows : []),
    ...section('Warnings', preview.warnings.map(describeProblem)),
    ...section('Rows that cannot be imported', preview.errors.map(describeProblem)),
    ...section('Questions to answer first', openQuestions(preview)),
    isDryRun ? 'This was a dry run, so nothing was saved.' : `Imported: ${describeCounts(preview.counts)}.`,
  ].join('\n\n');
}
