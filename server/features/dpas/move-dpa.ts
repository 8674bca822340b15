import type { Actor } from '#server/platform/actor';
import type { Tx } from '#server/platform/database/schema';
import { forgetFile } from '#server/platform/file-records';
import { recordChange } from '#server/platform/history';
import type { DpaRow } from './store';

export async function attachDpa(tx: Tx, dpa: DpaRow, entityId: string): Promise<void> {
  await tx.updateTable('dpas').set({ entity_id: entityId }).where('id', '=', dpa.id).execute();
}

/** Its text, findings and place in the upload queue go with it. */
export async function deleteDpa(tx: Tx, actor: Actor, dpa: DpaRow): Promise<void> {
  await tx.deleteFrom('dpas').where('id', '=', dpa.id).execute();
  await forgetFile(tx, actor.accountId, dpa.file_id);
  await recordChange(tx, actor, {
    subject: 'dpa',
    subjectId: dpa.id,
    entityId: dpa.entity_id,
    action: 'deleted',
    before: { name: dpa.file_name },
  });
}

/** A person's choice of active DPA outranks a version that is still being read. */
export async function cancelTakeovers(tx: Tx, accountId: string, entityId: string): Promise<void> {
  await tx
    .updateTable('dpas')
    .set({ becomes_active: 0 })
    .where('account_id', '=', accountId)
    .where('entity_id', '=', entityId)
    .execute();
}
