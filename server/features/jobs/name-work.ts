import type { Work } from '#contract/jobs';
import { builderAddress } from '#contract/rules/assessment-addresses';
import type { Db } from '#server/platform/database/schema';
import type { JobSubject } from '#server/platform/jobs/job';

type Named = [id: string, work: Work][];

async function nameDpas(db: Db, ids: string[]): Promise<Named> {
  const rows = await db
    .selectFrom('dpas')
    .innerJoin('files', 'files.id', 'dpas.file_id')
    .leftJoin('uploads', 'uploads.dpa_id', 'dpas.id')
    .select(['dpas.id', 'dpas.entity_id', 'files.name', 'uploads.id as upload_id'])
    .where('dpas.id', 'in', ids)
    .execute();
  return rows.map(({ id, entity_id, name, upload_id }) => {
    const subject_path = entity_id ? `/entity/${entity_id}/dpa?dpa=${id}` : `/upload-que/item/${upload_id}`;
    return [id, { kind: 'analyse_dpa', subject_name: name, subject_path }];
  });
}

async function nameRecords(db: Db, ids: string[]): Promise<Named> {
  const rows = await db
    .selectFrom('ropa_records as record')
    .innerJoin('entities', 'entities.id', 'record.entity_id')
    .select(['record.id', 'entities.id as entity_id', 'entities.entity_name'])
    .where('record.id', 'in', ids)
    .execute();
  return rows.map(({ id, entity_id, entity_name }) => [
    id,
    { kind: 'draft_ropa', subject_name: entity_name, subject_path: `/entity/${entity_id}/ropa` },
  ]);
}

async function nameResources(db: Db, ids: string[]): Promise<Named> {
  const rows = await db
    .selectFrom('resources')
    .select(['id', 'assessment_id', 'display_name'])
    .where('id', 'in', ids)
    .execute();
  return rows.map(({ id, assessment_id, display_name }) => {
    const subject_path = builderAddress(assessment_id, 'attachments');
    return [id, { kind: 'read_resource', subject_name: display_name, subject_path }];
  });
}

async function nameAssessments(db: Db, ids: string[]): Promise<Named> {
  const rows = await db.selectFrom('assessments').select(['id', 'name']).where('id', 'in', ids).execute();
  return rows.map(({ id, name }) => [
    id,
    { kind: 'create_document', subject_name: name, subject_path: builderAddress(id, 'doc') },
  ]);
}

const idOf = (subject: JobSubject): string =>
  subject.dpa_id ?? subject.record_id ?? subject.resource_id ?? subject.assessment_id ?? '';

/** Says in plain words what each job works on, and leaves out any whose subject has been deleted. */
export async function nameWork<Item extends JobSubject>(db: Db, items: Item[]): Promise<(Item & Work)[]> {
  if (items.length === 0) return [];
  const ids = items.map(idOf);
  const named = await Promise.all([nameDpas, nameRecords, nameResources, nameAssessments].map((name) => name(db, ids)));
  const works = new Map(named.flat());
  return items.flatMap((item) => {
    const work = works.get(idOf(item));
    return work ? [{ ...item, ...work }] : [];
  });
}
