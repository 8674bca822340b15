import type { leavingCalls } from '#contract/leaving';
import { getCompanyInfo } from '#server/features/account/store';
import { today } from '#server/platform/clock';
import { fileName } from '#server/platform/documents/plain-text';
import type { Handlers } from '#server/platform/http/handlers';
import type { WrittenFiles } from '#server/platform/http/serve-files';
import { zipStream } from '#server/platform/zip-stream';
import { archiveEntries } from './archive-entries';
import { closeAccount } from './close-account';

const ARCHIVE_ID = 'account';
/** The link opens everything, so it lasts only long enough to start the download. */
const LINK_SECONDS = 60;

export const leavingRoutes: Handlers<typeof leavingCalls> = {
  '/api/account/get_export_link': async ({ links }) => ({ url: links.create(ARCHIVE_ID, LINK_SECONDS) }),

  async '/api/account/close'(context, { company_name }) {
    await closeAccount(context, company_name);
    return { status: 'closed' };
  },
};

export const leavingFiles: WrittenFiles = {
  async [ARCHIVE_ID](services, accountId) {
    const { company_name } = await getCompanyInfo(services.db, accountId);
    return {
      name: fileName(`Proviso account ${today()} ${company_name}`, 'zip'),
      subject: 'export',
      open: () => zipStream(archiveEntries(services, accountId)),
    };
  },
};
