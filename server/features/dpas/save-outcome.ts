import { randomUUID } from 'node:crypto';
import type { Failure } from '#contract/dpas';
import type { Findings } from '#contract/findings';
import { byId } from '#contract/rules/by-id';
import { CLAUSE_IDS } from '#contract/rules/clauses';
import { fillAwaitedFields } from '#server/features/entities/fill-awaited-fields';
import { followingContractDate } from '#server/features/entities/follow-contract-date';
import { setActiveDpa } from '#server/features/entities/save-entity';
import { getEntity } from '#server/features/entities/store';
import { provisoIn } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import { toJson } from '#server/platform/database/json';
import type { Tx } from '#server/platform/database/schema';
import { recordChange } from '#server/platform/history';
import { refreshSummary } from './current-findings';
import type { DpaRow } from './store';

export async function saveFindings(tx: Tx, dpa: DpaRow, findings: Findings): Promise<void> {
  const { id, account_id, entity_id, text_id, start_page, end_page } = dpa;
  const proviso = provisoIn(account_id);
  const analysis = {
    id: randomUUID(),
    account_id,
    dpa_id: id,
    text_id,
    start_page,
    end_page,
    findings,
    created_at: now(),
  };
  await tx
    .insertInto('analyses')
    .values({ ...analysis, findings: toJson(findings) })
    .execute();
  await tx
    .updateTable('dpas')
    .set({ status: 'done', analysis_id: analysis.id, progress: null, becomes_active: 0 })
    .where('id', '=', id)
    .execute();
  await recordChange(tx, proviso, {
    subject: 'dpa',
    subjectId: id,
    entityId: entity_id,
    action: 'analysed',
    after: byId(CLAUSE_IDS, (clause) => findings.clauses[clause].status),
  });

  const publish = async (): Promise<void> => {
    await fillAwaitedFields(tx, dpa, await refreshSummary(tx, analysis));
    if (entity_id && dpa.becomes_active)
      await setActiveDpa(tx, proviso, await getEntity(tx, account_id, entity_id), id);
  };
  // An entity's first DPA only fills the fields that await it.
  const isFirst = !dpa.analysis_id && !dpa.becomes_active;
  await (entity_id && !isFirst ? followingContractDate(tx, proviso, entity_id, publish) : publish());
}

export async function saveFailure(tx: Tx, dpa: DpaRow, { code, message }: Failure): Promise<void> {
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
