import type { attachmentCalls } from '#contract/attachments';
import { getEntity } from '#server/features/entities/store';
import { write } from '#server/platform/database/write';
import { assertUnchanged, found } from '#server/platform/errors';
import { removeFiles, storeFile } from '#server/platform/file-records';
import type { Handlers } from '#server/platform/http/handlers';
import { addAttachment, addVersion, deleteAttachment, renameAttachment } from './change-attachment';
import { getAttachment, listAttachmentFiles, listAttachments, versionsOf } from './store';

export const attachmentRoutes: Handlers<typeof attachmentCalls> = {
  async '/api/entity/attachment/get_attachments'({ db, actor }, { entity_id }) {
    const entity = await getEntity(db, actor.accountId, entity_id);
    return { attachments: await listAttachments(db, actor.accountId, entity.id) };
  },

  async '/api/entity/attachment/get_list_all_files'({ db, actor }, { entity_id }) {
    const entity = await getEntity(db, actor.accountId, entity_id);
    return { attachment_file_list: await listAttachmentFiles(db, actor.accountId, entity.id) };
  },

  async '/api/entity/attachment/get_file_link'({ db, actor, links }, { attachment_entity_id: wanted, ...ids }) {
    const versions = await versionsOf(db, await getAttachment(db, actor.accountId, ids));
    const file = found(
      versions.find((version) => !wanted || version.attachment_entity_id === wanted),
      'file',
    );
    return { url: links.create(file.attachment_entity_id), file_name: file.file_name };
  },

  async '/api/entity/attachment/new_attachment'({ db, actor }, { entity_id, display_name }) {
    const { id } = await write(db, actor.accountId, async (tx) =>
      addAttachment(tx, actor, (await getEntity(tx, actor.accountId, entity_id)).id, display_name),
    );
    return { status: 'success', attachment_id: id };
  },

  '/api/entity/attachment/file_upload'(context, { entity_id, attachment_id }) {
    const { actor, file } = context;
    return storeFile(context, actor.accountId, file, async (tx) => {
      const entity = await getEntity(tx, actor.accountId, entity_id);
      const attachment = attachment_id
        ? await getAttachment(tx, actor.accountId, { entity_id, attachment_id })
        : await addAttachment(tx, actor, entity.id, file.name);
      await addVersion(tx, actor, attachment, file);
      return { status: 'success', attachment_id: attachment.id, attachment_entity_id: file.id };
    });
  },

  async '/api/entity/attachment/update_attachment'(context, request) {
    const { db, actor } = context;
    if (request.function === 'delete') {
      await removeFiles(context, actor.accountId, async (tx) =>
        deleteAttachment(tx, actor, await getAttachment(tx, actor.accountId, request)),
      );
      return { status: 'deleted' };
    }
    await write(db, actor.accountId, async (tx) => {
      const attachment = await getAttachment(tx, actor.accountId, request);
      assertUnchanged('update_data', request.previous_data, attachment.display_name);
      await renameAttachment(tx, actor, attachment, request.update_data);
    });
    return { status: 'updated' };
  },
};
