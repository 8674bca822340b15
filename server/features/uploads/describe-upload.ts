import type { CompanyInfo } from '#contract/account';
import { countStatuses } from '#contract/rules/finding-words';
import type { Upload, UploadInFull } from '#contract/uploads';
import { pagesOf } from '#server/features/dpas/store';
import { proposeFields } from '#server/features/entities/propose-fields';
import { getEntity } from '#server/features/entities/store';
import { fromJson, fromOptionalJson } from '#server/platform/database/json';
import type { Db } from '#server/platform/database/schema';
import type { UploadRow } from './store';

function statusOf({ dpa, processed_at }: UploadRow): Upload['entity_status'] {
  if (dpa.status === 'failed') return 'failed';
  if (processed_at) return dpa.status === 'done' ? 'processed' : 'processing';
  return dpa.status === 'done' ? 'ready' : 'reading';
}

/** The details are the entity's once there is one; until then, what a person chose over what was proposed. */
export async function describeUpload(db: Db, upload: UploadRow, company: CompanyInfo): Promise<UploadInFull> {
  const { dpa } = upload;
  const summary = fromOptionalJson(dpa.summary);
  const { fields, sources } = proposeFields(summary, dpa.file_name, company);
  const { entity_name, user_role, effective_date } = dpa.entity_id
    ? await getEntity(db, dpa.account_id, dpa.entity_id)
    : { ...fields, ...fromJson(upload.chosen) };
  return {
    upload_que_id: upload.id,
    entity_status: statusOf(upload),
    entity_id: dpa.entity_id,
    dpa_id: dpa.id,
    dpa_file_name: dpa.file_name,
    file_size: dpa.file_size,
    date_added: upload.created_at,
    entity_name,
    user_role,
    effective_date,
    sources,
    ...pagesOf(dpa),
    failure: fromOptionalJson(dpa.failure),
    progress: fromOptionalJson(dpa.progress),
    is_dpa: summary?.is_dpa ?? null,
    not_assessed_reason: summary?.declined ?? null,
    clause_counts: summary && countStatuses(Object.values(summary.statuses)),
    unread_pages: summary?.unread_pages ?? [],
    suggested_range: summary?.suggested_range ?? null,
    date_candidates: summary?.effective_date.candidates ?? [],
  };
}
