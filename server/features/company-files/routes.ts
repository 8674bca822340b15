import type { companyFileCalls, CompanyFileDetails } from '#contract/company-files';
import { groupBy } from '#contract/rules/group-by';
import { write } from '#server/platform/database/write';
import { assertNoneChanged } from '#server/platform/errors';
import { removeFiles, storeFile } from '#server/platform/file-records';
import type { Handlers } from '#server/platform/http/handlers';
import { addCompanyFile, deleteCompanyFile, updateCompanyFile } from './change-company-file';
import { getCompanyFile, listCompanyFiles } from './store';

export const companyFileRoutes: Handlers<typeof companyFileCalls> = {
  async '/api/account/files_get_list'({ db, actor }) {
    const group = groupBy(await listCompanyFiles(db, actor.accountId), ({ resource_type }) =>
      resource_type === 'acct_other' ? 'other' : 'policies',
    );
    return { account_files_list: { policies: group('policies'), other: group('other') } };
  },

  async '/api/account/files_upload'(context, details) {
    const { actor, file } = context;
    const added = await storeFile(context, actor.accountId, file, (tx) => addCompanyFile(tx, actor, file, details));
    return { status: 'success', uploaded_file_info: added };
  },

  async '/api/account/files_get_file_link'({ db, actor, links }, { resource_item_id }) {
    const { file_name } = await getCompanyFile(db, actor.accountId, resource_item_id);
    return { url: links.create(resource_item_id), file_name };
  },

  async '/api/account/files_edit'(context, request) {
    const { db, actor } = context;
    if (request.function === 'delete') {
      await removeFiles(context, actor.accountId, async (tx) =>
        deleteCompanyFile(tx, actor, await getCompanyFile(tx, actor.accountId, request.resource_item_id)),
      );
      return { status: 'deleted' };
    }
    await write(db, actor.accountId, async (tx) => {
      const file = await getCompanyFile(tx, actor.accountId, request.resource_item_id);
      assertNoneChanged<CompanyFileDetails>(request.update_data, request.previous_data, file);
      await updateCompanyFile(tx, actor, file, request.update_data);
    });
    return { status: 'updated' };
  },
};
