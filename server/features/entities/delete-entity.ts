import { deleteAttachment } from '#server/features/attachments/change-attachment';
import { listAttachmentRows } from '#server/features/attachments/store';
import { eraseDeletedContacts } from '#server/features/contacts/erase-contacts';
import { deleteDpa } from '#server/features/dpas/move-dpa';
import { listDpas } from '#server/features/dpas/store';
import type { Actor } from '#server/platform/actor';
import { isLinkViolation } from '#server/platform/database/dialects';
import type { Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import { recordChange } from '#server/platform/history';
import { getEntity } from './store';

const STILL_NEEDED =
  'An assessment, a notice or an incident refers to this entity, so it cannot be deleted. Archive it instead.';

/** Gives the files whose bytes are to go. */
export async function deleteEntity(tx: Tx, actor: Actor, entityId: string): Promise<string[]> {
  const { id, entity_name } = await getEntity(tx, actor.accountId, entityId);
  const fileIds: string[] = [];
  for (const dpa of await listDpas(tx, actor.accountId, id)) fileIds.push(...(await deleteDpa(tx, actor, dpa)));
  for (const attachment of await listAttachmentRows(tx, actor.accountId, id))
    fileIds.push(...(await deleteAttachment(tx, actor, attachment)));
  try {
    await tx.deleteFrom('entities').where('id', '=', id).execute();
  } catch (error) {
    throw isLinkViolation(error) ? new Refusal(409, STILL_NEEDED) : error;
  }
  // Afterwards there is no page from which to ask for it.
  await eraseDeletedContacts(tx, actor, id);
  await recordChange(tx, actor, {
    subject: 'entity',
    subjectId: id,
    subjectName: entity_name,
    entityId: id,
    action: 'deleted',
  });
  return fileIds;
}
