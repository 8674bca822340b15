import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Tx } from '../database/schema';
import type { Job, JobHandlers, JobStore, TakenJob } from './job';

const MAX_ATTEMPTS = 5;
const POLL_MS = 1000;
const COMMIT_WAIT_MS = 25;
const STOP_WAIT_MS = 5000;

export interface JobQueue {
  /** The job exists only if the transaction commits. */
  add(tx: Tx, job: Job): Promise<void>;
  /** Forgets an account's jobs. One that is running runs on, and is not tried again. */
  dropAll(tx: Tx, accountId: string): Promise<void>;
  start(handlers: JobHandlers, concurrency: number): Promise<void>;
  /** Gives running jobs a moment to end. Any that do not are taken up again at the next start. */
  stop(): Promise<void>;
}

function handle<Kind extends Job['kind']>(handlers: JobHandlers, job: Job<Kind>, attempt: number): Promise<void> {
  const handler = handlers[job.kind];
  return attempt > MAX_ATTEMPTS ? handler.giveUp(job) : handler.run(job);
}

export function createJobQueue(store: JobStore, log: Logger): JobQueue {
  const bell = new EventEmitter();
  let loops: Promise<void>[] = [];
  let stopped = false;

  async function perform(handlers: JobHandlers, taken: TakenJob): Promise<void> {
    const { job, attempt } = taken;
    try {
      await handle(handlers, job, attempt);
      await taken.finish();
    } catch (err) {
      if (stopped) return;
      log.error({ err, job, attempt }, 'job failed');
      await taken.retryLater();
    }
  }

  async function work(handlers: JobHandlers): Promise<void> {
    while (!stopped) {
      try {
        const taken = await store.take();
        if (taken) {
          await perform(handlers, taken);
          continue;
        }
      } catch (err) {
        log.error({ err }, 'job store unavailable');
      }
      await once(bell, 'ring', { signal: AbortSignal.timeout(POLL_MS) }).catch(() => undefined);
    }
  }

  return {
    async add(tx, job) {
      await store.add(tx, job);
      // Only a shortcut: if the commit takes longer than this, the next poll finds the job.
      setTimeout(() => bell.emit('ring'), COMMIT_WAIT_MS).unref();
    },
    dropAll: (tx, accountId) => store.dropAll(tx, accountId),
    async start(handlers, concurrency) {
      await store.recover();
      loops = Array.from({ length: concurrency }, () => work(handlers));
    },
    async stop() {
      stopped = true;
      bell.emit('ring');
      await Promise.race([Promise.all(loops), sleep(STOP_WAIT_MS, undefined, { ref: false })]);
      await store.close();
    },
  };
}
