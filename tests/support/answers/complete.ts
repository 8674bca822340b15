import { ASSESSMENT_TYPES, type AssessmentType } from '#contract/rules/assessment-types';
import { startAssessment } from '../assessments';
import { realisticScript } from './realistic';

/** An assessment on a real server, answered to the end with the realistic script of its type. */
export async function realisticAssessment(user, type: AssessmentType, name = ASSESSMENT_TYPES[type].name) {
  const assessment = await startAssessment(user, type, name);
  const second = await user.call('/api/entity/new_entity', { entity_name: `Second vendor for ${name}` });
  const script = realisticScript(
    type,
    [assessment, second].map(({ entity_id }) => ({ id: entity_id, label: 'Vendor' })),
  );
  await assessment.answerUntil(undefined, ({ key }) => script[key]);
  return assessment;
}
