import { randomUUID } from 'node:crypto';
import type { Actor } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import type { Tx } from '#server/platform/database/schema';
import { forgetFile } from '#server/platform/file-records';
import type { ReceivedFile } from '#server/platform/file-store';
import { recordChange, recordFieldChanges, type Subject } from '#server/platform/history';
import { versionsOf, type AttachmentRow } from './store';

function subjectOf({ id, entity_id, display_name }: AttachmentRow): Subject {
  return { subject: 'attachment', subjectId: id, subjectName: display_name, entityId: entity_id };
}

export async function addAttachment(tx: Tx, actor: Actor, entityId: string, name: string): Promise<AttachmentRow> {
  const attachment = {
    id: randomUUID(),
    account_id: actor.accountId,
    entity_id: entityId,
    display_name: name,
    created_at: now(),
  };
  await tx.insertInto('attachments').values(attachment).execute();
  await recordChange(tx, actor, { ...subjectOf(attachment), action: 'added' });
  return attachment;
}

export async function addVersion(tx: Tx, actor: Actor, attachment: AttachmentRow, file: ReceivedFile): Promise<void> {
  const version = (await versionsOf(tx, attachment)).length + 1;
  await tx
    .insertInto('attachment_files')
    .values({
      account_id: actor.accountId,
      attachment_id: attachment.id,
      version,
      file_id: file.id,
      author_name: actor.name,
    })
    .execute();
  await recordChange(tx, actor, {
    ...subjectOf(attachment),
    action: 'uploaded',
    after: { name: file.name, sha256: file.sha256, version },
  });
}

export async function renameAttachment(tx: Tx, actor: Actor, attachment: AttachmentRow, name: string): Promise<void> {
  const after = { display_name: name };
  await tx.updateTable('attachments').set(after).where('id', '=', attachment.id).execute();
  await recordFieldChanges<AttachmentRow>(tx, actor, { ...subjectOf(attachment), before: attachment, after });
}

/** Gives the files whose bytes are to go. */
export async function deleteAttachment(tx: Tx, actor: Actor, attachment: AttachmentRow): Promise<string[]> {
  const fileIds = (await versionsOf(tx, attachment)).map((file) => file.attachment_entity_id);
  await tx.deleteFrom('attachments').where('id', '=', attachment.id).execute();
  for (const fileId of fileIds) await forgetFile(tx, actor.accountId, fileId);
  await recordChange(tx, actor, { ...subjectOf(attachment), action: 'deleted' });
  return fileIds;
}
