import { sql } from 'kysely';
import type { AssessmentQuery } from '#contract/assessments';
import type { Output } from '#contract/calls';
import type { AssessmentSort } from '#contract/rules/assessment-types';
import { fold } from '#contract/rules/fold';
import { contains } from '#server/platform/database/contains';
import type { Db } from '#server/platform/database/schema';
import { describeAssessments } from './describe-assessments';
import { selectAssessments } from './store';

/** One with a document is done; the others are as far along as their answers. */
const DONENESS = sql`document_created * 1000 + answered * 100 / total`;

const ORDERS = {
  newest: ['created_at', 'desc'],
  oldest: ['created_at', 'asc'],
  isDone: [DONENESS, 'desc'],
  isNotDone: [DONENESS, 'asc'],
  'a-z': ['name_key', 'asc'],
  'z-a': ['name_key', 'desc'],
} as const satisfies Record<AssessmentSort, unknown>;

export async function listAssessments(
  db: Db,
  accountId: string,
  { page, recordsPerPage, sortBy, name, entity, about, type, document }: AssessmentQuery,
): Promise<Output<'/api/dpia/get_list_of_dpias'>> {
  let matching = selectAssessments(db, accountId);
  if (name) matching = matching.where(contains('name_key', fold(name)));
  if (entity) matching = matching.where('entity_id', '=', entity);
  if (about) {
    const naming = db
      .selectFrom('assessment_answers')
      .select('assessment_id')
      .where('account_id', '=', accountId)
      .where('answer_key', '=', 'processors')
      .where(contains('answer', `"id":${JSON.stringify(about)}`));
    matching = matching.where((eb) => eb('entity_id', '=', about).or('id', 'in', naming));
  }
  if (type) matching = matching.where('type', '=', type);
  if (document) matching = matching.where('document_created', '=', document === 'yes' ? 1 : 0);
  const [order, direction] = ORDERS[sortBy];

  const { total } = await matching
    .clearSelect()
    .select((eb) => eb.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const shown = matching
    .orderBy(order, direction)
    .orderBy('created_at', 'desc')
    .orderBy('id')
    .$call((query) => (page ? query.limit(recordsPerPage).offset((page - 1) * recordsPerPage) : query));
  const entities = await db
    .selectFrom('entities')
    .select(['id as entityId', 'entity_name as entityName'])
    .where('id', 'in', db.selectFrom('assessments').select('entity_id').where('account_id', '=', accountId))
    .orderBy('name_key')
    .execute();
  return { list_of_dpias: await describeAssessments(shown), total, entities };
}
