import { randomUUID } from 'node:crypto';
import type { Failure } from '#contract/dpas';
import type { Findings } from '#contract/findings';
import { fillAwaitedFields } from '#server/features/entities/fill-awaited-fields';
import { provisoIn } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import { toJson } from '#server/platform/database/json';
import type { Db, Tx } from '#server/platform/database/schema';
import { write } from '#server/platform/database/write';
import { recordChange } from '#server/platform/history';
import type { Job, JobHandlers } from '#server/platform/jobs/job';
import type { Services } from '#server/platform/services';
import { ReadError } from '#server/reading/read-error';
import { rangeFault } from './page-range';
import { readDpa } from './read-dpa';
import { findDpa, rangeOf, type DpaRow } from './store';
import { summarise } from './summarise';

const GAVE_UP: Failure = {
  code: 'failed',
  message: 'The analysis stopped unexpectedly several times. The server’s log has the cause.',
};

/** Nothing, if the DPA was deleted, this run has ended already, or a later run has replaced it. */
async function awaitingDpa(db: Db, job: Job): Promise<DpaRow | undefined> {
  const dpa = await findDpa(db, job.accountId, job.dpaId);
  return dpa?.status === 'processing' && dpa.run === job.run ? dpa : undefined;
}

async function saveFindings(tx: Tx, dpa: DpaRow, findings: Findings): Promise<void> {
  const [id, summary] = [randomUUID(), summarise(findings)];
  await tx
    .insertInto('analyses')
    .values({
      id,
      account_id: dpa.account_id,
      dpa_id: dpa.id,
      ...rangeOf(dpa),
      summary: toJson(summary),
      findings: toJson(findings),
      created_at: now(),
    })
    .execute();
  await tx
    .updateTable('dpas')
    .set({ status: 'done', analysis_id: id, progress: null })
    .where('id', '=', dpa.id)
    .execute();
  await recordChange(tx, provisoIn(dpa.account_id), {
    subject: 'dpa',
    subjectId: dpa.id,
    entityId: dpa.entity_id,
    action: 'analysed',
    after: summary.statuses,
  });
  await fillAwaitedFields(tx, dpa, summary);
}

async function saveFailure(tx: Tx, dpa: DpaRow, { code, message }: Failure): Promise<void> {
  await tx
    .updateTable('dpas')
    .set({ status: 'failed', failure: toJson({ code, message }), progress: null })
    .where('id', '=', dpa.id)
    .execute();
  await recordChange(tx, provisoIn(dpa.account_id), {
    subject: 'dpa',
    subjectId: dpa.id,
    entityId: dpa.entity_id,
    action: 'failed',
    reason: message,
  });
}

async function analyse(services: Services, dpa: DpaRow): Promise<Findings> {
  const document = await readDpa(services, dpa);
  const range = rangeOf(dpa);
  const fault = rangeFault(range, document.pages.length);
  if (fault) throw new ReadError('bad_range', fault);
  return services.workers.run('analyseText', { document, range });
}

export function analyseDpaJob(services: Services): JobHandlers['analyse-dpa'] {
  const conclude = (job: Job, save: (tx: Tx, dpa: DpaRow) => Promise<void>): Promise<void> =>
    write(services.db, job.accountId, async (tx) => {
      const dpa = await awaitingDpa(tx, job);
      if (dpa) await save(tx, dpa);
    });

  return {
    async run(job) {
      const waiting = await awaitingDpa(services.db, job);
      if (!waiting) return;
      try {
        const findings = await analyse(services, waiting);
        await conclude(job, (tx, dpa) => saveFindings(tx, dpa, findings));
      } catch (error) {
        if (!(error instanceof ReadError)) throw error;
        await conclude(job, (tx, dpa) => saveFailure(tx, dpa, error));
      }
    },
    giveUp: (job) => conclude(job, (tx, dpa) => saveFailure(tx, dpa, GAVE_UP)),
  };
}
