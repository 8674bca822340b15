import { isDue, lastDueDay } from '#contract/rules/due';
import { today } from '#server/platform/clock';
import { fromJson } from '#server/platform/database/json';
import type { Finder, Found } from '../found';

export const findAssessmentItems: Finder = async (db, accountId) => {
  const assessments = await db
    .selectFrom('assessments')
    .select(['id', 'name', 'entity_id', 'review_date', 'residual_risk', 'document_created'])
    .where('account_id', '=', accountId)
    .where((eb) => eb('residual_risk', '=', 'high').or('review_date', '<=', lastDueDay(today())))
    .orderBy('name_key')
    .execute();
  const signOffs = await db
    .selectFrom('document_sign_offs as sign_off')
    .innerJoin('assessments', 'assessments.id', 'sign_off.assessment_id')
    .select(['assessment_id', 'entry'])
    .where('assessments.account_id', '=', accountId)
    .where('residual_risk', '=', 'high')
    .execute();
  const consulted = new Set(
    signOffs.filter(({ entry }) => fromJson(entry).kind === 'consultation').map((row) => row.assessment_id),
  );

  return assessments.flatMap(({ id, name, entity_id, review_date, residual_risk, document_created }) => {
    const item = { subjectId: id, title: name, entityId: entity_id, link: `/assessment/builder/${id}` };
    const found: Found[] = [];
    if (residual_risk === 'high' && !consulted.has(id))
      found.push({ ...item, kind: 'high_risk_list', link: document_created ? `${item.link}/doc` : item.link });
    if (isDue(review_date, today()))
      found.push({ ...item, kind: 'assessment_review_list', deadline: review_date, cause: review_date ?? '' });
    return found;
  });
};
