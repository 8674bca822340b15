import type { HistoryAction } from '#contract/rules/history-actions';
import type { AssessmentRow } from '#server/features/assessments/store';
import type { Author } from '#server/platform/actor';
import type { Tx } from '#server/platform/database/schema';
import { recordChange, type Change } from '#server/platform/history';

type Details = Pick<Change, 'before' | 'after' | 'reason' | 'entityId'>;

/** Adds to the assessment's history what happened to its document. */
export function recordEvent(
  tx: Tx,
  author: Author,
  { id }: AssessmentRow,
  action: HistoryAction,
  details: Details,
): Promise<void> {
  return recordChange(tx, author, { subject: 'assessment', subjectId: id, action, ...details });
}
