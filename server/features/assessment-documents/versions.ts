import type { BackupType } from '#contract/assessment-documents';
import type { AssessmentRow } from '#server/features/assessments/store';
import type { Actor } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import type { Tx } from '#server/platform/database/schema';
import { listBackups, type VersionRow } from './store';
import { surplusAutosaves } from './thin-autosaves';

/** A version is listed by the weightiest reason for which it is kept. */
const BY_WEIGHT: BackupType[] = [
  'autosave',
  'before_conflict',
  'manual',
  'before_restore',
  'before_regeneration',
  'restored',
  'generated',
  'advised',
  'approved',
];

export async function addVersion(
  tx: Tx,
  assessment: AssessmentRow,
  author: Pick<Actor, 'userId' | 'name'>,
  version: Pick<VersionRow, 'type' | 'html' | 'basis'> & { edited?: number },
): Promise<number> {
  const earlier = await listBackups(tx, assessment);
  const number = (earlier[0]?.doc_version_id ?? 0) + 1;
  const place = { account_id: assessment.account_id, assessment_id: assessment.id, number };
  await tx
    .insertInto('document_versions')
    .values({ ...place, ...version, author_id: author.userId, author_name: author.name, created_at: now() })
    .execute();
  const surplus = surplusAutosaves(earlier, Date.now());
  if (surplus.length > 0) {
    await tx
      .deleteFrom('document_versions')
      .where('assessment_id', '=', assessment.id)
      .where('number', 'in', surplus)
      .execute();
  }
  return number;
}

/** Saves a version from ever being thinned out. */
export async function keepAs(tx: Tx, version: VersionRow, type: BackupType): Promise<void> {
  if (BY_WEIGHT.indexOf(type) <= BY_WEIGHT.indexOf(version.type)) return;
  await tx
    .updateTable('document_versions')
    .set({ type })
    .where('assessment_id', '=', version.assessment_id)
    .where('number', '=', version.number)
    .execute();
}
