import type { Dpa, EntityInfo } from '#contract/entities';
import { findDocument, findDpa, listDpas, pagesOf, type DpaRow } from '#server/features/dpas/store';
import { fromOptionalJson } from '#server/platform/database/json';
import type { Db } from '#server/platform/database/schema';
import { describeEntity, getEntity } from './store';

async function describeDpa(db: Db, dpa: DpaRow): Promise<Dpa> {
  const { governing_law: law, jurisdiction } = fromOptionalJson(dpa.summary) ?? {};
  const isPasted = dpa.text_id !== dpa.file_id;
  const pasted = isPasted ? await findDocument(db, dpa, dpa.text_id) : undefined;
  return {
    ...pagesOf(dpa),
    dpa_id: dpa.id,
    dpa_file_name: dpa.file_name,
    date_added: dpa.created_at,
    processing: dpa.status === 'processing',
    failed: dpa.status === 'failed' && !dpa.analysis_id,
    dpa_update_re_run: dpa.status === 'processing' && dpa.run > 1,
    specified_dpa_text: isPasted,
    text_specified_dpa_text: pasted?.text ?? null,
    country: law?.country ?? null,
    region: law?.region ?? null,
    other: law?.other ?? null,
    governing_law_region: law?.region ?? null,
    jurisdiction_country: jurisdiction?.country ?? null,
    jurisdiction_region: jurisdiction?.region ?? null,
    jurisdiction_other: jurisdiction?.other ?? null,
  };
}

/** `id` is the entity's, or that of one of its DPAs. */
export async function getEntityInfo(db: Db, accountId: string, id: string): Promise<EntityInfo> {
  const entity = await getEntity(db, accountId, (await findDpa(db, accountId, id))?.entity_id ?? id);
  const dpas = await Promise.all((await listDpas(db, accountId, entity.id)).map((dpa) => describeDpa(db, dpa)));
  const processing = dpas.some((dpa) => dpa.processing);
  return { ...describeEntity(entity), active_dpa: entity.active_dpa_id, processing, dpas };
}
