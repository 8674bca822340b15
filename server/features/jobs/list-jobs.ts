import type { Output } from '#contract/calls';
import type { Context } from '#server/platform/http/handlers';
import { subjectOf } from '#server/platform/jobs/job';
import { nameWork } from './name-work';

const MOST_LISTED = 100;

export async function listJobs({ db, jobs, disk, actor }: Context): Promise<Output<'/api/jobs/get_all'>> {
  // In this order, a job that fails between the two reads is not missed by both.
  const queued = (await jobs.list(db, actor.accountId))
    .toSorted((a, b) => Number(b.isRunning) - Number(a.isRunning))
    .map(({ job, isRunning }) => ({ ...subjectOf(job), state: isRunning ? 'running' : 'waiting' }) as const);
  const failures = await db
    .selectFrom('failed_jobs')
    .selectAll()
    .select(({ fn }) => ['id as job_id', 'created_at as failed_at', fn.countAll<number>().over().as('total')])
    .where('account_id', '=', actor.accountId)
    .orderBy('created_at', 'desc')
    .limit(MOST_LISTED)
    .execute();

  const pending = await nameWork(db, queued.slice(0, MOST_LISTED));
  return {
    failed: await nameWork(db, failures),
    failed_count: failures[0]?.total ?? 0,
    pending,
    pending_count: pending.length + queued.slice(MOST_LISTED).length,
    is_disk_full: disk.isFull(),
  };
}
