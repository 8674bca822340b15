import type { Actor } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import type { Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import { recordChange } from '#server/platform/history';
import type { DpaRow } from './store';

/** Holds until the next analysis. */
export async function markReviewed(tx: Tx, actor: Actor, dpa: DpaRow, isReviewed: boolean): Promise<void> {
  if (dpa.status !== 'done') throw new Refusal(409, 'Findings can be reviewed once their analysis has ended.');
  if (isReviewed === (dpa.reviewed_at !== null)) return;
  await tx
    .updateTable('dpas')
    .set(isReviewed ? { reviewed_at: now(), reviewed_by: actor.name } : { reviewed_at: null, reviewed_by: null })
    .where('id', '=', dpa.id)
    .execute();
  await recordChange(tx, actor, {
    subject: 'dpa',
    subjectId: dpa.id,
    subjectName: dpa.file_name,
    entityId: dpa.entity_id,
    action: isReviewed ? 'reviewed' : 'unreviewed',
  });
}
