import type { resourceCalls, ResourceDetails } from '#contract/resources';
import { write } from '#server/platform/database/write';
import { assertNoneChanged } from '#server/platform/errors';
import { removeFiles } from '#server/platform/file-records';
import type { Handlers } from '#server/platform/http/handlers';
import { addResource } from './add-resource';
import { deleteResource, updateResource } from './change-resource';
import { pickAttachment } from './pick-resource';
import { getResource, listResources } from './store';

export const resourceRoutes: Handlers<typeof resourceCalls> = {
  async '/api/dpia/upload_ai_resource_file'(context, { dpia_id, ai_resource_type }) {
    const { db, actor, file } = context;
    await addResource(context, file, {
      assessment_id: dpia_id,
      ai_resource_type,
      display_name: file.name,
      origin: 'upload',
    });
    return {
      status: 'success',
      ai_resource_id: file.id,
      ai_resources: await listResources(db, actor.accountId, dpia_id),
    };
  },

  async '/api/dpia/edit_ai_resource'(context, request) {
    const { db, actor } = context;
    switch (request.update_function) {
      case 'add_ai_resource':
        await pickAttachment(context, request);
        return { status: 'success' };
      case 'update_ai_resource':
        await write(db, actor.accountId, async (tx) => {
          const resource = await getResource(tx, actor.accountId, request);
          assertNoneChanged<ResourceDetails>(request.update_data, request.previous_data, resource);
          await updateResource(tx, actor, resource, request.update_data);
        });
        return { status: 'updated' };
      case 'delete_ai_resource':
        await removeFiles(context, actor.accountId, async (tx) =>
          deleteResource(tx, actor, await getResource(tx, actor.accountId, request)),
        );
        return { status: 'deleted' };
    }
  },

  async '/api/dpia/get_ai_resource_link'({ db, actor, links }, ids) {
    const { ai_resource_id, file_name } = await getResource(db, actor.accountId, ids);
    return { url: links.create(ai_resource_id), file_name };
  },
};
