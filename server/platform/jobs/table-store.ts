import { sql } from 'kysely';
import { now, secondsFromNow } from '../clock';
import { fromJson, toJson } from '../database/json';
import type { Db } from '../database/schema';
import { priorityOf, RETRY_DELAY_SECONDS, type Job, type JobStore } from './job';

/** One server process owns a SQLite database, so whatever is marked as running at start was interrupted. */
export function openTableStore(db: Db): JobStore {
  return {
    async add(tx, job) {
      await tx
        .insertInto('jobs')
        .values({ payload: toJson<unknown>(job), priority: priorityOf(job), attempts: 0, running: 0, run_at: now() })
        .execute();
    },
    async dropAll(tx, accountId) {
      await tx
        .deleteFrom('jobs')
        .where(sql`payload ->> 'accountId'`, '=', accountId)
        .execute();
    },
    async recover() {
      await db.updateTable('jobs').set({ running: 0 }).execute();
    },
    async take() {
      const next = db
        .selectFrom('jobs')
        .select('id')
        .where('running', '=', 0)
        .where('run_at', '<=', now())
        .orderBy('priority', 'desc')
        .orderBy('id')
        .limit(1);
      const row = await db
        .updateTable('jobs')
        .set((eb) => ({ running: 1, attempts: eb('attempts', '+', 1) }))
        .where('id', '=', next)
        .returningAll()
        .executeTakeFirst();
      if (!row) return undefined;
      return {
        job: fromJson(row.payload) as Job,
        attempt: row.attempts,
        async finish() {
          await db.deleteFrom('jobs').where('id', '=', row.id).execute();
        },
        async retryLater() {
          await db
            .updateTable('jobs')
            .set({ running: 0, run_at: secondsFromNow(RETRY_DELAY_SECONDS) })
            .where('id', '=', row.id)
            .execute();
        },
      };
    },
    close: async () => undefined,
  };
}
