import { builderAddress, panelAddress } from '#contract/rules/assessment-addresses';
import { ASSESSMENT_TYPES } from '#contract/rules/assessment-types';
import { isDue, lastDueDay } from '#contract/rules/due';
import { highRisksOf, lacksConsultation } from '#server/features/assessment-documents/sign-off/get-sign-off';
import { getStanding } from '#server/features/assessment-documents/sign-off/store';
import { findCurrentVersion } from '#server/features/assessment-documents/store';
import { getFlow, selectAssessments, type AssessmentRow } from '#server/features/assessments/store';
import { today } from '#server/platform/clock';
import type { Db } from '#server/platform/database/schema';
import type { Finder, Found } from '../found';

/** Only a controller's DPIA goes to the authority. In any other assessment it is the approver who weighs the risk. */
async function isRiskOpen(db: Db, assessment: AssessmentRow): Promise<boolean> {
  if (assessment.residual_risk !== 'high') return false;
  const version = await findCurrentVersion(db, assessment);
  if (!version) return true;
  const standing = await getStanding(db, version);
  if (!ASSESSMENT_TYPES[assessment.type].consultsAuthority) return !standing.approval;
  return lacksConsultation(highRisksOf(assessment, version, await getFlow(db, assessment)), standing.consultations);
}

export const findAssessmentItems: Finder = async (db, accountId) => {
  const assessments = await selectAssessments(db, accountId)
    .where((eb) => eb('residual_risk', '=', 'high').or('review_date', '<=', lastDueDay(today())))
    .orderBy('name_key')
    .execute();

  const found: Found[] = [];
  for (const assessment of assessments) {
    const { id, name, type, entity_id, review_date, document_created } = assessment;
    const item = { subjectId: id, title: name, entityId: entity_id, link: builderAddress(id) };
    if (await isRiskOpen(db, assessment)) {
      const { consultsAuthority } = ASSESSMENT_TYPES[type];
      const detail = consultsAuthority ? '' : 'Article 36 does not apply to this type, so its approval closes this';
      const link = document_created ? panelAddress(id, 'sign-off') : item.link;
      found.push({ ...item, kind: 'high_risk_list', detail, link });
    }
    if (isDue(review_date, today()))
      found.push({ ...item, kind: 'assessment_review_list', deadline: review_date, cause: review_date ?? '' });
  }
  return found;
};
