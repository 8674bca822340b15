import type { Selectable } from 'kysely';
import type { Attachment, AttachmentFile } from '#contract/attachments';
import type { Db, Tables } from '#server/platform/database/schema';
import { found } from '#server/platform/errors';

export type AttachmentRow = Selectable<Tables['attachments']>;

export function listAttachmentRows(db: Db, accountId: string, entityId: string): Promise<AttachmentRow[]> {
  return db
    .selectFrom('attachments')
    .selectAll()
    .where('account_id', '=', accountId)
    .where('entity_id', '=', entityId)
    .orderBy('created_at', 'desc')
    .execute();
}

export async function getAttachment(
  db: Db,
  accountId: string,
  { entity_id, attachment_id }: { entity_id: string; attachment_id: string },
): Promise<AttachmentRow> {
  const attachments = await listAttachmentRows(db, accountId, entity_id);
  return found(
    attachments.find(({ id }) => id === attachment_id),
    'attachment',
  );
}

/** The latest versions first. A version's `attachment_entity_id` is the id of its file. */
export function listAttachmentFiles(db: Db, accountId: string, entityId: string): Promise<AttachmentFile[]> {
  return db
    .selectFrom('attachments')
    .innerJoin('attachment_files', (join) =>
      join
        .onRef('attachment_files.account_id', '=', 'attachments.account_id')
        .onRef('attachment_id', '=', 'attachments.id'),
    )
    .innerJoin('files', 'files.id', 'file_id')
    .select(['entity_id', 'attachment_id', 'file_id as attachment_entity_id', 'display_name', 'version', 'author_name'])
    .select(['files.name as file_name', 'files.size as file_size', 'files.created_at as date_added'])
    .where('attachments.account_id', '=', accountId)
    .where('entity_id', '=', entityId)
    .orderBy('attachments.created_at', 'desc')
    .orderBy('version', 'desc')
    .execute();
}

export async function versionsOf(db: Db, { id, account_id, entity_id }: AttachmentRow): Promise<AttachmentFile[]> {
  return (await listAttachmentFiles(db, account_id, entity_id)).filter(({ attachment_id }) => attachment_id === id);
}

export async function listAttachments(db: Db, accountId: string, entityId: string): Promise<Attachment[]> {
  const files = await listAttachmentFiles(db, accountId, entityId);
  return (await listAttachmentRows(db, accountId, entityId)).map(({ id, entity_id, display_name, created_at }) => ({
    entity_id,
    attachment_id: id,
    display_name,
    date_added: created_at,
    files: files.filter(({ attachment_id }) => attachment_id === id),
  }));
}
