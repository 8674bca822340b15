import type { AssessmentInfo } from '#contract/assessments';
import { listResources } from '#server/features/resources/store';
import type { Db } from '#server/platform/database/schema';
import { found } from '#server/platform/errors';
import { describeAssessments } from './describe-assessments';
import { getFlow, selectAssessments, type AssessmentRow } from './store';
import { templateName } from './templates/registry';

export async function getInfo(db: Db, assessment: AssessmentRow): Promise<AssessmentInfo> {
  const { variables } = await getFlow(db, assessment);
  const [described] = await describeAssessments(
    selectAssessments(db, assessment.account_id).where('id', '=', assessment.id),
  );
  const template = templateName(assessment.type, assessment.template_version);
  return {
    ...found(described, 'assessment'),
    // An assessment is deleted outright, so one that can be read is active.
    active: true,
    createdBy: assessment.created_by,
    isCreatingDocument: Boolean(assessment.creating_document),
    qaTemplate: template,
    documentTemplate: template,
    aiResources: await listResources(db, assessment.account_id, assessment.id),
    assessmentVars: Object.fromEntries(Object.entries(variables).map(([name, { text }]) => [name, text])),
  };
}
