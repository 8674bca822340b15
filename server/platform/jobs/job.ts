import type { Tx } from '../database/schema';

/** Every kind of job, with what it works on. One may run twice, so each must be safe to repeat. */
interface JobSubjects {
  'erase-remains': object;
  'analyse-dpa': { dpaId: string; run: number };
  'draft-ropa': { recordId: string; runId: string; userId: string; name: string };
  'read-resource': { resourceId: string };
  'create-document': { assessmentId: string; userId: string; name: string };
}

type JobKind = keyof JobSubjects;

export type Job<Kinds extends JobKind = JobKind> = {
  [Kind in Kinds]: { kind: Kind; accountId: string } & JobSubjects[Kind];
}[Kinds];

export type JobHandlers = {
  [Kind in JobKind]: {
    run(job: Job<Kind>): Promise<void>;
    /** Called once the job has failed too often, to tell the user. */
    giveUp(job: Job<Kind>): Promise<void>;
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
  dropAll(tx: Tx, accountId: string): Promise<void>;
  /** Frees the jobs that a dead process left running. */
  recover(): Promise<void>;
  take(): Promise<TakenJob | undefined>;
  close(): Promise<void>;
}

/** The highest runs first. Contracts come by the hundred, and must not hold up a breach notice. */
export const priorityOf = ({ kind }: Job): number => (kind === 'analyse-dpa' ? 0 : 1);

export const RETRY_DELAY_SECONDS = 2;
