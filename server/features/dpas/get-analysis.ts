import type { DpaAnalysis } from '#contract/dpas';
import type { Findings } from '#contract/findings';
import { byId } from '#contract/rules/by-id';
import { CLAUSE_IDS } from '#contract/rules/clauses';
import { getEntity } from '#server/features/entities/store';
import { listFlags } from '#server/features/flags/store';
import { fromOptionalJson } from '#server/platform/database/json';
import type { Db } from '#server/platform/database/schema';
import { found } from '#server/platform/errors';
import { currentFindings } from './current-findings';
import { findAnalysis, findDpa, type DpaRow } from './store';

/** The entity's active DPA, or the one named if it is the entity's. */
export async function getEntityDpa(
  db: Db,
  accountId: string,
  ids: { entity_id: string; dpa_id?: string },
): Promise<DpaRow & { entity_id: string }> {
  const entity = await getEntity(db, accountId, ids.entity_id);
  const dpaId = ids.dpa_id ?? entity.active_dpa_id;
  const dpa = dpaId ? await findDpa(db, accountId, dpaId) : undefined;
  return found(dpa?.entity_id === entity.id ? { ...dpa, entity_id: entity.id } : undefined, 'DPA');
}

async function withFlags(
  db: Db,
  dpa: DpaRow & { entity_id: string },
  clauses: Findings['clauses'],
): Promise<DpaAnalysis['clauses']> {
  const { id, active_dpa_id } = await getEntity(db, dpa.account_id, dpa.entity_id);
  const flags = active_dpa_id === dpa.id ? await listFlags(db, dpa.account_id, id) : [];
  return byId(CLAUSE_IDS, (clause) => ({ ...clauses[clause], flag: flags.find(({ item }) => item === clause) }));
}

export async function getAnalysis(
  db: Db,
  accountId: string,
  ids: { entity_id: string; dpa_id?: string },
): Promise<DpaAnalysis> {
  const dpa = await getEntityDpa(db, accountId, ids);
  const analysis = await findAnalysis(db, accountId, dpa.analysis_id);
  const current = analysis && (await currentFindings(db, analysis));
  return {
    ...current?.findings,
    clauses: current ? await withFlags(db, dpa, current.findings.clauses) : undefined,
    corrections: current?.corrections ?? [],
    text_id: analysis?.text_id ?? null,
    status: dpa.status,
    entity_id: dpa.entity_id,
    dpa_id: dpa.id,
    analysed_at: analysis?.created_at ?? null,
    review: dpa.reviewed_at ? { at: dpa.reviewed_at, by: dpa.reviewed_by ?? '' } : null,
    failure: fromOptionalJson(dpa.failure),
    progress: fromOptionalJson(dpa.progress),
  };
}
