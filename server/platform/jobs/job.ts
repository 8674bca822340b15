import type { Tx } from '../database/schema';

/** Every kind of job. One may run twice, so each must be safe to repeat. */
export type Job = { kind: 'analyse-dpa'; accountId: string; dpaId: string; run: number };

export type JobHandlers = {
  [Kind in Job['kind']]: {
    run(job: Extract<Job, { kind: Kind }>): Promise<void>;
    /** Called once the job has failed too often, to tell the user. */
    giveUp(job: Extract<Job, { kind: Kind }>): Promise<void>;
  };
};

export interface TakenJob {
  job: Job;
  /** From 1. A run cut off by a crash counts too, so that one bad job cannot keep the server down. */
  attempt: number;
  finish(): Promise<void>;
  retryLater(): Promise<void>;
}

/** Where jobs wait: a table on SQLite, pg-boss on PostgreSQL. */
export interface JobStore {
  add(tx: Tx, job: Job): Promise<void>;
  /** Frees the jobs that a dead process left running. */
  recover(): Promise<void>;
  take(): Promise<TakenJob | undefined>;
  close(): Promise<void>;
}

export const RETRY_DELAY_SECONDS = 2;
