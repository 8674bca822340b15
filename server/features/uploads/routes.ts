import type { uploadCalls, UploadInFull } from '#contract/uploads';
import { getCompanyInfo } from '#server/features/account/store';
import type { Handlers } from '#server/platform/http/handlers';
import { describeUpload } from './describe-upload';
import { runFunction } from './run-function';
import { getUpload, listUploads } from './store';
import { uploadDpa } from './upload-dpa';

export const uploadRoutes: Handlers<typeof uploadCalls> = {
  '/api/upload_que/functions': runFunction,

  async '/api/upload_que/upload_dpa'(context, pages) {
    return { status: 'success', upload_que_id: await uploadDpa(context, pages) };
  },

  async '/api/upload_que/get_all'({ db, actor }) {
    const company = await getCompanyInfo(db, actor.accountId);
    const list = async (which: 'waiting' | 'recent'): Promise<UploadInFull[]> =>
      Promise.all((await listUploads(db, actor.accountId, which)).map((upload) => describeUpload(db, upload, company)));
    return { upload_que: await list('waiting'), recently_uploaded: await list('recent') };
  },

  async '/api/upload_que/get_entity'({ db, actor }, { upload_que_id }) {
    const upload = await getUpload(db, actor.accountId, upload_que_id);
    return { entity_info_from_que: await describeUpload(db, upload, await getCompanyInfo(db, actor.accountId)) };
  },
};
