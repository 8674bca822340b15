import { CompiledQuery, sql } from 'kysely';
import type { Logger } from 'pino';
import { priorityOf, RETRY_DELAY_SECONDS, type Job, type JobStore } from './job';

const QUEUE = 'proviso';
const LEASE_SECONDS = 15;

export async function openBossStore(connectionString: string, log: Logger): Promise<JobStore> {
  const { default: PgBoss } = await import('pg-boss');
  const boss = new PgBoss({ connectionString, max: 4, schedule: false, maintenanceIntervalSeconds: 3 });
  const report = ({ message }: Error): void => log.warn({ message }, 'job store fault');
  boss.on('error', report);
  await boss.start();
  await boss.createQueue(QUEUE);

  // pg-boss 10 has no heartbeat. Moving a live job's start time lets a short expiry find only the dead ones.
  const renew = (id: string): Promise<unknown> =>
    boss
      .getDb()
      .executeSql(`update pgboss.job set started_on = now() where name = $1 and id = $2 and state = 'active'`, [
        QUEUE,
        id,
      ]);

  return {
    async add(tx, job) {
      await boss.send(QUEUE, job, {
        priority: priorityOf(job),
        expireInSeconds: LEASE_SECONDS,
        // The queue decides when to give up, so pg-boss must not do so first.
        retryLimit: 1000,
        retryDelay: RETRY_DELAY_SECONDS,
        db: { executeSql: (text, values) => tx.executeQuery(CompiledQuery.raw(text, values)) },
      });
    },
    async dropAll(tx, accountId) {
      for (const table of ['pgboss.job', 'pgboss.archive'])
        await sql`delete from ${sql.table(table)} where data ->> 'accountId' = ${accountId}`.execute(tx);
    },
    async recover() {
      await boss.maintain();
    },
    async take() {
      const [taken] = await boss.fetch<Job>(QUEUE, { includeMetadata: true });
      if (!taken) return undefined;
      const heartbeat = setInterval(() => void renew(taken.id).catch(report), (LEASE_SECONDS * 1000) / 4).unref();
      return {
        job: taken.data,
        attempt: taken.retryCount + 1,
        finish: () => boss.deleteJob(QUEUE, taken.id).finally(() => clearInterval(heartbeat)),
        retryLater: () => boss.fail(QUEUE, taken.id).finally(() => clearInterval(heartbeat)),
      };
    },
    close: () => boss.stop({ graceful: false }),
  };
}
