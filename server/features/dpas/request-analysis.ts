import { randomUUID } from 'node:crypto';
import type { PageRange } from '#contract/document';
import { now } from '#server/platform/clock';
import type { Tx } from '#server/platform/database/schema';
import { recordChange } from '#server/platform/history';
import type { Context, FormContext } from '#server/platform/http/handlers';
import { rangeOf, type DpaRow } from './store';

const ALL_PAGES = { start_page: null, end_page: null };

interface NewDpa {
  range?: PageRange | null;
  entityId?: string;
  becomesActive?: boolean;
}

/** Makes a DPA of a stored file, and queues its first analysis. */
export async function addDpa(
  tx: Tx,
  { actor, jobs, file }: FormContext,
  { range, entityId, becomesActive = false }: NewDpa,
): Promise<string> {
  const id = randomUUID();
  await tx
    .insertInto('dpas')
    .values({
      ...range,
      id,
      account_id: actor.accountId,
      entity_id: entityId,
      file_id: file.id,
      text_id: file.id,
      status: 'processing',
      run: 1,
      becomes_active: Number(becomesActive),
      created_at: now(),
    })
    .execute();
  await jobs.add(tx, { kind: 'analyse-dpa', accountId: actor.accountId, dpaId: id, run: 1 });
  await recordChange(tx, actor, {
    subject: 'dpa',
    subjectId: id,
    subjectName: file.name,
    entityId,
    action: 'uploaded',
    after: { name: file.name, sha256: file.sha256 },
  });
  return id;
}

/** Of the original file, unless `textId` names pasted text. */
interface Source {
  range: PageRange | null;
  textId?: string;
}

/** Without a source, the DPA keeps the one it has. */
export async function analyseAgain(tx: Tx, { actor, jobs }: Context, dpa: DpaRow, source?: Source): Promise<void> {
  const before = { range: rangeOf(dpa), textId: dpa.text_id };
  const after = source ? { textId: dpa.file_id, ...source } : before;
  const run = dpa.run + 1;
  await tx
    .updateTable('dpas')
    .set({
      ...(after.range ?? ALL_PAGES),
      text_id: after.textId,
      status: 'processing',
      run,
      failure: null,
      progress: null,
    })
    .where('id', '=', dpa.id)
    .execute();
  await jobs.add(tx, { kind: 'analyse-dpa', accountId: actor.accountId, dpaId: dpa.id, run });
  await recordChange(tx, actor, {
    subject: 'dpa',
    subjectId: dpa.id,
    subjectName: dpa.file_name,
    entityId: dpa.entity_id,
    action: 'reanalysed',
    before,
    after,
  });
}
