import type { ImportQuestion } from '#contract/imports';
import type { ImportedRecord, RegisterPreview } from '#contract/ropa-imports';
import type { Details } from '../imported-note';

/** An activity as the file gives it. */
export interface Entry {
  place: string;
  fields: ImportedRecord;
  details: Details;
  /** Fields that the file only implies. They never replace what somebody has set. */
  implied: ('activity_name' | 'user_role')[];
  /** It comes from Proviso's own export, so it is a whole record as it once stood. */
  isExport?: boolean;
}

/** What a file says, before it is compared with any account. */
export interface Register extends Omit<RegisterPreview, 'rows' | 'counts'> {
  entries: Entry[];
}

export type Report = Pick<Register, 'warnings' | 'errors' | 'questions'>;

/** The only question is the order of dates, and one answer serves the whole file. */
export function ask({ questions }: Report, question: ImportQuestion | undefined): void {
  if (question && questions.length === 0) questions.push(question);
}

/** Such as "Sheet “HR”, row 5". */
export function placeIn(sheet: string | undefined, place: string): string {
  const whole = [sheet && `sheet “${sheet}”`, place].filter(Boolean).join(', ') || 'the sheet';
  return whole.charAt(0).toUpperCase() + whole.slice(1);
}
