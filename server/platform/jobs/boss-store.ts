import { CompiledQuery, sql } from 'kysely';
import type PgBoss from 'pg-boss';
import type { Logger } from 'pino';
import { APPLICATION_NAME } from '../database/dialects';
import type { Db } from '../database/schema';
import { StartError } from '../errors';
import { BOSS_TABLES, QUEUE } from './boss-names';
import { priorityOf, RETRY_DELAY_SECONDS, type Job, type JobStore, type ListedJob, type TakenJob } from './job';

const LEASE_SECONDS = 15;
const CONNECTIONS = 4;
/** By default pg-boss drops a job that has waited for 14 days, whose record would then wait for ever. */
const RETENTION_DAYS = 36_500;

/** Every fetch of a job raises its count, which so tells one attempt from the next. */
const THIS_ATTEMPT = 'name = $1 and id = $2 and retry_count = $3';

/** One process at a time: pg-boss knows a lost race only by its English message, and two `createQueue` can deadlock. */
function install(db: Db, boss: PgBoss): Promise<void> {
  return db.transaction().execute(async (tx) => {
    await sql`select pg_advisory_xact_lock(hashtext('proviso: install pg-boss'))`.execute(tx);
    await boss.start();
    await boss.createQueue(QUEUE);
  });
}

/** `fetch` answers every failure as if no job were waiting. */
async function fetchOne(boss: PgBoss): Promise<PgBoss.JobWithMetadata<Job> | undefined> {
  let query: ReturnType<PgBoss.Db['executeSql']> | undefined;
  const db: PgBoss.Db = { executeSql: (text, values) => (query = boss.getDb().executeSql(text, values)) };
  const [taken] = await boss.fetch<Job>(QUEUE, { includeMetadata: true, db });
  await query;
  return taken;
}

/** `deleteJob` and `fail` go by the id alone, so a worker that had lost its lease would end its successor's attempt. */
function hold(boss: PgBoss, taken: PgBoss.JobWithMetadata<Job>, report: (error: Error) => void): TakenJob {
  const attempt = [QUEUE, taken.id, taken.retryCount];
  async function run(statement: string): Promise<void> {
    await boss.getDb().executeSql(statement, attempt);
  }
  const update = (changes: string): Promise<void> =>
    run(`update pgboss.job set ${changes} where ${THIS_ATTEMPT} and state = 'active'`);

  // pg-boss 10 has no heartbeat. Moving a live job's start time lets a short expiry find only the dead ones.
  const heartbeat = setInterval(() => void update('started_on = now()').catch(report), (LEASE_SECONDS * 1000) / 4);
  heartbeat.unref();
  const end = (statement: Promise<void>): Promise<void> => statement.finally(() => clearInterval(heartbeat));

  return {
    id: taken.id,
    job: taken.data,
    attempt: taken.retryCount + 1,
    async isHeld(tx) {
      const { rows } = await tx.executeQuery(
        CompiledQuery.raw(`select 1 from pgboss.job where ${THIS_ATTEMPT}`, attempt),
      );
      return rows.length > 0;
    },
    finish: () => end(run(`delete from pgboss.job where ${THIS_ATTEMPT}`)),
    retryLater: () => end(update(`state = 'retry', start_after = now() + retry_delay * interval '1 second'`)),
    // A job with no start time is not counted as retried. This holds even if an outage has outlasted the lease.
    handBack: (delaySeconds) =>
      end(
        run(`update pgboss.job set state = 'retry', started_on = null, start_after = now() + interval '${delaySeconds} s'
             where ${THIS_ATTEMPT}`),
      ),
  };
}

export async function openBossStore(db: Db, connectionString: string, log: Logger): Promise<JobStore> {
  const { default: Boss } = await import('pg-boss');
  // A pool of its own, so that requests which wait for a lock cannot hold up a heartbeat. It has no time limits unasked.
  const pool = { connectionString, max: CONNECTIONS, connectionTimeoutMillis: 10_000, query_timeout: 60_000 };
  const boss = new Boss({
    ...pool,
    application_name: APPLICATION_NAME,
    schedule: false,
    maintenanceIntervalSeconds: 3,
  });
  const report = (err: Error): void => log.warn({ err }, 'job store fault');
  boss.on('error', report);
  await install(db, boss).catch((cause: Error) => {
    throw new StartError(`The job queue cannot be set up in the schema pgboss at DATABASE_URL: ${cause.message}.`, {
      cause,
    });
  });

  return {
    async add(tx, job) {
      const id = await boss.send(QUEUE, job, {
        priority: priorityOf(job),
        expireInSeconds: LEASE_SECONDS,
        retentionDays: RETENTION_DAYS,
        // The queue decides when to give up, so pg-boss must not do so first.
        retryLimit: 1000,
        retryDelay: RETRY_DELAY_SECONDS,
        db: { executeSql: (text, values) => tx.executeQuery(CompiledQuery.raw(text, values)) },
      });
      // That is all that pg-boss says when its queue is gone.
      if (!id) throw new Error('pg-boss did not store the job.');
    },
    async dropAll(tx, accountId) {
      for (const table of BOSS_TABLES)
        await sql`delete from ${sql.table(table)} where data ->> 'accountId' = ${accountId}`.execute(tx);
    },
    async list(reader, accountId) {
      const { rows } = await sql<ListedJob>`
        select data as job, state = 'active' as "isRunning" from pgboss.job
        where name = ${QUEUE} and state <= 'active' and data ->> 'accountId' = ${accountId}
        order by priority desc, created_on, id`.execute(reader);
      return rows;
    },
    async recover() {
      await boss.maintain();
    },
    async take() {
      const taken = await fetchOne(boss);
      return taken && hold(boss, taken, report);
    },
    close: () => boss.stop({ graceful: false }),
  };
}
