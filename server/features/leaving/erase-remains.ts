import { dialectOf } from '#server/platform/database/dialects';
import { scrubSqlite } from '#server/platform/database/scrub';
import type { JobHandlers } from '#server/platform/jobs/job';
import type { Services } from '#server/platform/services';

/** Removes what a closed account's records have left on disk. */
export function eraseRemainsJob({ db, config, files, log }: Services): JobHandlers['erase-remains'] {
  return {
    async run({ accountId }) {
      await files.removeAll(accountId);
      if (dialectOf(config) === 'sqlite') await scrubSqlite(db);
      log.info({ accountId }, 'account erased');
    },
    async giveUp({ accountId }) {
      log.error({ accountId }, 'a closed account has left traces on disk; see docs/leaving.md');
    },
  };
}
