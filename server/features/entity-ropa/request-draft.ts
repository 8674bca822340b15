import { randomUUID } from 'node:crypto';
import type { Side } from '#contract/rules/ropa';
import { DRAFTED_FIELDS } from '#server/analysis/answers/record/draft-record';
import { currentFindings } from '#server/features/dpas/current-findings';
import { findAnalysis, findDpa, type AnalysisRow, type DpaRow } from '#server/features/dpas/store';
import type { EntityRow } from '#server/features/entities/store';
import { mentions } from '#server/features/suggestions/asking';
import { now } from '#server/platform/clock';
import { toJson } from '#server/platform/database/json';
import type { Db, Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import type { Context } from '#server/platform/http/handlers';
import { startRecord } from './follow-party';
import { chooseSide, findDraft, sidesOfEntity } from './store';

export async function analysedDpa(db: Db, entity: EntityRow): Promise<{ dpa: DpaRow; analysis: AnalysisRow }> {
  const dpa = entity.active_dpa_id ? await findDpa(db, entity.account_id, entity.active_dpa_id) : undefined;
  if (!dpa) throw new Refusal(409, 'This entity has no DPA to draft from. Upload one, or fill the record in yourself.');
  if (dpa.status === 'processing')
    throw new Refusal(409, 'The DPA is being analysed. Generate the record once that has ended.');
  const analysis = await findAnalysis(db, entity.account_id, dpa.analysis_id);
  if (!analysis) throw new Refusal(409, 'The DPA could not be read, so nothing can be drafted from it.');
  return { dpa, analysis };
}

/** Where each processes for the other, a DPA that names the entity in one role describes one direction. */
async function sidesDescribed(db: Db, entity: EntityRow, analysis: AnalysisRow): Promise<Side[]> {
  if (entity.user_role !== 'Both') return sidesOfEntity(entity);
  const { parties } = (await currentFindings(db, analysis)).findings.dpa_info;
  const { role } =
    parties.find(({ name }) => name && mentions(name, entity.entity_name, entity.entity_legal_name)) ?? {};
  if (role === 'controller') return ['Processor'];
  return role === 'processor' || role === 'sub_processor' ? ['Controller'] : sidesOfEntity(entity);
}

/** Asking again while a record is being drafted changes nothing. */
export async function requestDraft(tx: Tx, { actor, jobs }: Context, entity: EntityRow, wanted?: Side): Promise<void> {
  const { analysis } = await analysedDpa(tx, entity);
  const { accountId, userId, name } = actor;
  for (const side of wanted ? [chooseSide(entity, wanted)] : await sidesDescribed(tx, entity, analysis)) {
    const row = await startRecord(tx, actor, entity, side);
    if ((await findDraft(tx, accountId, row.id))?.status === 'processing') continue;
    const run = {
      run_id: randomUUID(),
      status: 'processing',
      requested_at: now(),
      seen: toJson(Object.fromEntries(DRAFTED_FIELDS.map((field) => [field, row[field]]))),
      notice: null,
    } as const;
    await tx
      .insertInto('ropa_drafts')
      .values({ ...run, account_id: accountId, record_id: row.id })
      .onConflict((conflict) => conflict.columns(['account_id', 'record_id']).doUpdateSet(run))
      .execute();
    await jobs.add(tx, { kind: 'draft-ropa', accountId, recordId: row.id, runId: run.run_id, userId, name });
  }
}
