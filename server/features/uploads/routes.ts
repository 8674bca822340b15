import type { uploadCalls } from '#contract/uploads';
import { getCompanyInfo } from '#server/features/account/store';
import { write } from '#server/platform/database/write';
import type { Handlers } from '#server/platform/http/handlers';
import { describeOne, describeQueue } from './describe-queue';
import { describeSources } from './describe-upload';
import { runFunction } from './run-function';
import { setRole } from './set-role';
import { getUpload, listUploads } from './store';
import { uploadDpa } from './upload-dpa';

export const uploadRoutes: Handlers<typeof uploadCalls> = {
  '/api/upload_que/functions': runFunction,

  async '/api/upload_que/upload_dpa'(context, fields) {
    return { status: 'success', upload_que_id: await uploadDpa(context, fields) };
  },

  async '/api/upload_que/get_all'({ db, actor }) {
    const company = await getCompanyInfo(db, actor.accountId);
    const upload_que = await describeQueue(db, actor.accountId, company);
    const recent = await listUploads(db, actor.accountId, 'recent');
    return { upload_que, recently_uploaded: await Promise.all(recent.map((row) => describeOne(db, row, company))) };
  },

  async '/api/upload_que/get_entity'({ db, actor }, { upload_que_id }) {
    const upload = await getUpload(db, actor.accountId, upload_que_id);
    const company = await getCompanyInfo(db, actor.accountId);
    return {
      entity_info_from_que: { ...(await describeOne(db, upload, company)), ...describeSources(upload, company) },
    };
  },

  async '/api/upload_que/set_role'({ db, actor }, { upload_que_ids, user_role }) {
    await write(db, actor.accountId, (tx) => setRole(tx, actor.accountId, upload_que_ids, user_role));
    return { status: 'updated' };
  },
};
