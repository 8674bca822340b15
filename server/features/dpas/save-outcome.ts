import { randomUUID } from 'node:crypto';
import type { Failure } from '#contract/dpas';
import type { Findings } from '#contract/findings';
import { byId } from '#contract/rules/by-id';
import { CLAUSE_IDS } from '#contract/rules/clauses';
import { takeUpFindings } from '#server/features/entities/take-up-findings';
import { indexDpa } from '#server/features/search/index-dpa';
import { provisoIn } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import { toJson } from '#server/platform/database/json';
import type { Tx } from '#server/platform/database/schema';
import { recordChange } from '#server/platform/history';
import { refreshSummary } from './current-findings';
import type { DpaRow } from './store';

export async function saveFindings(tx: Tx, dpa: DpaRow, findings: Findings): Promise<void> {
  const { id, account_id, entity_id, text_id, start_page, end_page } = dpa;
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
    .set({
      status: 'done',
      analysis_id: analysis.id,
      progress: null,
      becomes_active: 0,
      reviewed_at: null,
      reviewed_by: null,
    })
    .where('id', '=', id)
    .execute();
  await recordChange(tx, provisoIn(account_id), {
    subject: 'dpa',
    subjectId: id,
    subjectName: dpa.file_name,
    entityId: entity_id,
    action: 'analysed',
    after: byId(CLAUSE_IDS, (clause) => findings.clauses[clause].status),
  });
  await indexDpa(tx, dpa);
  await takeUpFindings(tx, dpa, () => refreshSummary(tx, analysis));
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
    subjectName: dpa.file_name,
    entityId: dpa.entity_id,
    action: 'failed',
    reason: message,
  });
}
