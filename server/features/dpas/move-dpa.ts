import { indexDpa } from '#server/features/search/index-dpa';
import type { Actor } from '#server/platform/actor';
import type { Tx } from '#server/platform/database/schema';
import { forgetFile } from '#server/platform/file-records';
import { recordChange } from '#server/platform/history';
import type { DpaRow } from './store';

export async function attachDpa(tx: Tx, dpa: DpaRow, entityId: string): Promise<void> {
  await tx.updateTable('dpas').set({ entity_id: entityId }).where('id', '=', dpa.id).execute();
  await indexDpa(tx, dpa);
}

/** Its texts, findings and place in the upload queue go with it. Gives the files whose bytes are to go. */
export async function deleteDpa(tx: Tx, actor: Actor, dpa: DpaRow): Promise<string[]> {
  const analyses = await tx
    .selectFrom('analyses')
    .select('text_id')
    .where('account_id', '=', actor.accountId)
    .where('dpa_id', '=', dpa.id)
    .execute();
  const fileIds = [...new Set([dpa.file_id, dpa.text_id, ...analyses.map(({ text_id }) => text_id)])];
  await tx.deleteFrom('dpas').where('id', '=', dpa.id).execute();
  for (const fileId of fileIds) await forgetFile(tx, actor.accountId, fileId);
  await recordChange(tx, actor, {
    subject: 'dpa',
    subjectId: dpa.id,
    subjectName: dpa.file_name,
    entityId: dpa.entity_id,
    action: 'deleted',
    before: { name: dpa.file_name },
  });
  return fileIds;
}

export async function awaitTakeover(tx: Tx, dpa: DpaRow): Promise<void> {
  await tx.updateTable('dpas').set({ becomes_active: 1 }).where('id', '=', dpa.id).execute();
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
