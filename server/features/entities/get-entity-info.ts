import type { EntityInfo } from '#contract/entities';
import { findDpa, listDpas, pagesOf } from '#server/features/dpas/store';
import type { Db } from '#server/platform/database/schema';
import { describeEntity, getEntity } from './store';

/** `id` is the entity's, or that of one of its DPAs. */
export async function getEntityInfo(db: Db, accountId: string, id: string): Promise<EntityInfo> {
  const entity = await getEntity(db, accountId, (await findDpa(db, accountId, id))?.entity_id ?? id);
  const dpas = (await listDpas(db, accountId, entity.id)).map((dpa) => ({
    ...pagesOf(dpa),
    dpa_id: dpa.id,
    dpa_file_name: dpa.file_name,
    date_added: dpa.created_at,
    processing: dpa.status === 'processing',
    failed: dpa.status === 'failed' && !dpa.analysis_id,
    dpa_update_re_run: dpa.status === 'processing' && dpa.run > 1,
    specified_dpa_text: dpa.text_id !== dpa.file_id,
  }));
  return { ...describeEntity(entity), processing: dpas.some((dpa) => dpa.processing), dpas };
}
