import type { CompanyInfo } from '#contract/account';
import { countStatuses } from '#contract/rules/finding-words';
import type { Upload, UploadDetails, UploadInFull } from '#contract/uploads';
import { pagesOf } from '#server/features/dpas/store';
import { legalNameBehind } from '#server/features/entities/propose-fields';
import { fromJson, fromOptionalJson } from '#server/platform/database/json';
import { proposeUpload } from './propose-upload';
import type { UploadRow } from './store';

function statusOf({ dpa, processed_at }: UploadRow): Upload['entity_status'] {
  if (dpa.status === 'failed') return 'failed';
  if (processed_at) return dpa.status === 'done' ? 'processed' : 'processing';
  return dpa.status === 'done' ? 'ready' : 'reading';
}

/**
 * One upload, without regard to any other. The details are the entity's once there is one; until then, what a person
 * chose over what was proposed.
 */
export function describeUpload(upload: UploadRow, company: CompanyInfo, entity?: UploadDetails): Upload {
  const { dpa } = upload;
  const { fields, summary } = proposeUpload(upload, company);
  const { entity_name, user_role, effective_date } = entity ?? { ...fields, ...fromJson(upload.chosen) };
  return {
    upload_que_id: upload.id,
    entity_status: statusOf(upload),
    entity_id: dpa.entity_id,
    dpa_id: dpa.id,
    dpa_file_name: dpa.file_name,
    folder: upload.folder,
    file_size: dpa.file_size,
    date_added: upload.created_at,
    entity_name,
    legal_name_behind: legalNameBehind(entity_name, summary),
    user_role,
    effective_date,
    date_candidates: summary?.effective_date.candidates ?? [],
    ...pagesOf(dpa),
    failure: fromOptionalJson(dpa.failure),
    progress: fromOptionalJson(dpa.progress),
    is_dpa: summary?.is_dpa ?? null,
    not_assessed_reason: summary?.declined ?? null,
    clause_counts: summary && countStatuses(Object.values(summary.statuses)),
    destination: fromJson(upload.destination),
    join: null,
    duplicate_of: null,
  };
}

/** What only the upload's own page shows. */
export function describeSources(upload: UploadRow, company: CompanyInfo): Omit<UploadInFull, keyof Upload> {
  const { sources, summary } = proposeUpload(upload, company);
  return {
    sources,
    unread_pages: summary?.unread_pages ?? [],
    suggested_range: summary?.suggested_range ?? null,
  };
}
