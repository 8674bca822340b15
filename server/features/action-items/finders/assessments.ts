import { builderAddress, panelAddress } from '#contract/rules/assessment-addresses';
import { ASSESSMENT_TYPES } from '#contract/rules/assessment-types';
import { isDue, lastDueDay } from '#contract/rules/due';
import { today } from '#server/platform/clock';
import { fromJson } from '#server/platform/database/json';
import type { Finder, Found } from '../found';

export const findAssessmentItems: Finder = async (db, accountId) => {
  const assessments = await db
    .selectFrom('assessments')
    .select(['id', 'name', 'type', 'entity_id', 'review_date', 'residual_risk', 'document_created'])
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
  const recorded = new Set(signOffs.map(({ assessment_id, entry }) => `${assessment_id} ${fromJson(entry).kind}`));

  return assessments.flatMap(({ id, name, type, entity_id, review_date, residual_risk, document_created }) => {
    const item = { subjectId: id, title: name, entityId: entity_id, link: builderAddress(id) };
    const found: Found[] = [];
    // Only a controller's DPIA goes to the authority. In any other assessment it is the approver who weighs the risk.
    const { consultsAuthority } = ASSESSMENT_TYPES[type];
    if (residual_risk === 'high' && !recorded.has(`${id} ${consultsAuthority ? 'consultation' : 'approval'}`)) {
      const detail = consultsAuthority ? '' : 'Article 36 does not apply to this type, so its approval closes this';
      const link = document_created ? panelAddress(id, 'sign-off') : item.link;
      found.push({ ...item, kind: 'high_risk_list', detail, link });
    }
    if (isDue(review_date, today()))
      found.push({ ...item, kind: 'assessment_review_list', deadline: review_date, cause: review_date ?? '' });
    return found;
  });
};
