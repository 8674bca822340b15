import type { ImportPreview, ImportQuestion } from '#contract/imports';
import { describeValue } from '#contract/rules/entity-words';
import { COLUMN_TARGETS, describeCounts, describeProblem, RELATIONSHIPS } from '#contract/rules/import-choices';

function howToAnswer(question: ImportQuestion): string {
  if (question.choice === 'date_order')
    return 'The date is ambiguous: add --date-order day-first or --date-order month-first.';
  const meanings = Object.keys(RELATIONSHIPS).join(', ');
  return `Add --role-words "${question.word}=MEANING", where MEANING is one of: ${meanings}. Part several pairs by commas.`;
}

export const openQuestions = ({ questions }: Pick<ImportPreview, 'questions'>): string[] =>
  questions.filter(({ answered }) => !answered).map((question) => `${question.text} ${howToAnswer(question)}`);

/** `warnings` holds all that a person should read, so that a program which looks at nothing else misses nothing. */
export function reportAsJson(preview: ImportPreview, isDryRun: boolean): string {
  const [questions, errors] = [openQuestions(preview), preview.errors.map(describeProblem)];
  return JSON.stringify({
    rows: preview.rows.map(({ row: _row, outcome: _outcome, replaces: _replaces, ...entity }) => entity),
    warnings: [...questions, ...errors, ...preview.warnings.map(describeProblem)],
    questions,
    errors,
    counts: isDryRun ? undefined : preview.counts,
  });
}

const section = (title: string, lines: string[]): string[] =>
  lines.length > 0 ? [[title, ...lines].join('\n  ')] : [];

export function reportInWords(preview: ImportPreview, isDryRun: boolean): string {
  const columns = preview.columns.map(
    ({ letter, heading, target }) => `${letter}  ${heading} → ${COLUMN_TARGETS[target]}`,
  );
  const rows = preview.rows.map(({ entity_name, user_role, entity_country, effective_date, contacts }) =>
    [
      entity_name,
      user_role && describeValue('user_role', user_role),
      entity_country && describeValue('entity_country', entity_country),
      effective_date,
      ...contacts.map(({ name, email }) => email || name),
    ]
      .filter(Boolean)
      .join(' · '),
  );
  return [
    ...section('Columns', columns),
    ...section(`Entities (${rows.length})`, isDryRun ? rows : []),
    ...section('Warnings', preview.warnings.map(describeProblem)),
    ...section('Rows that cannot be imported', preview.errors.map(describeProblem)),
    ...section('Questions to answer first', openQuestions(preview)),
    isDryRun ? 'This was a dry run, so nothing was saved.' : `Imported: ${describeCounts(preview.counts)}.`,
  ].join('\n\n');
}
