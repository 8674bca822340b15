import type { Selectable, SelectQueryBuilder } from 'kysely';
import type { Backup } from '#contract/assessment-documents';
import type { AssessmentRow } from '#server/features/assessments/store';
import type { Db, Tables, Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';

export type VersionRow = Selectable<Tables['document_versions']>;
type DocumentState = Pick<Tables['assessment_documents'], 'failure' | 'approver_id'>;

function selectVersions(db: Db, { id }: AssessmentRow): SelectQueryBuilder<Tables, 'document_versions', object> {
  return db.selectFrom('document_versions').where('assessment_id', '=', id).orderBy('number', 'desc');
}

export function findCurrentVersion(db: Db, assessment: AssessmentRow): Promise<VersionRow | undefined> {
  return selectVersions(db, assessment).selectAll().where('type', '!=', 'conflict').limit(1).executeTakeFirst();
}

export function findVersion(db: Db, assessmentId: string, number: number): Promise<VersionRow | undefined> {
  const versions = db.selectFrom('document_versions').selectAll().where('assessment_id', '=', assessmentId);
  return versions.where('number', '=', number).executeTakeFirst();
}

/** The current one, if no number is given. */
export async function getVersion(db: Db, assessment: AssessmentRow, number?: number): Promise<VersionRow> {
  const current = await findCurrentVersion(db, assessment);
  if (!current) throw new Refusal(409, 'This assessment has no document yet.', { code: 'no_document' });
  if (number === undefined) return current;
  const version = await findVersion(db, assessment.id, number);
  if (!version) throw new Refusal(404, 'This version does not exist, or it was an autosave that has been thinned out.');
  return version;
}

export async function listBackups(db: Db, assessment: AssessmentRow, withText = false): Promise<Backup[]> {
  const rows = await selectVersions(db, assessment)
    .select(['number as doc_version_id', 'type as backup_type', 'author_id as author', 'author_name'])
    .select(['created_at as created', 'edited as edited_version_id'])
    .$if(withText, (versions) => versions.select(['html as dpia_doc_text', 'created_at as last_updated']))
    .execute();
  const current = rows.find(({ backup_type }) => backup_type !== 'conflict');
  return rows.map((row) => ({ ...row, is_current: row === current }));
}

export async function getState(db: Db, { id }: AssessmentRow): Promise<DocumentState> {
  const state = await db
    .selectFrom('assessment_documents')
    .selectAll()
    .where('assessment_id', '=', id)
    .executeTakeFirst();
  return state ?? { failure: null, approver_id: null };
}

export async function setState(
  tx: Tx,
  { id, account_id }: AssessmentRow,
  changes: Partial<DocumentState>,
): Promise<void> {
  await tx
    .insertInto('assessment_documents')
    .values({ account_id, assessment_id: id, ...changes })
    .onConflict((conflict) => conflict.column('assessment_id').doUpdateSet(changes))
    .execute();
}
