import type { AssessmentRow } from '#server/features/assessments/store';
import type { Actor } from '#server/platform/actor';
import type { Tx } from '#server/platform/database/schema';
import { recordEvent } from './record-event';
import { getVersion } from './store';
import { addVersion, keepAs } from './versions';

export async function restoreVersion(tx: Tx, actor: Actor, assessment: AssessmentRow, number: number): Promise<number> {
  const [current, { html, basis }] = [await getVersion(tx, assessment), await getVersion(tx, assessment, number)];
  if (number === current.number) return number;
  await keepAs(tx, current, 'before_restore');
  await recordEvent(tx, actor, assessment, 'document_restored', { after: `Version ${number}` });
  return addVersion(tx, assessment, actor, { type: 'restored', html, basis });
}
