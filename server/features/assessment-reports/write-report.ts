import type { Flow } from '#contract/rules/flow/flow';
import type { AssessmentRow } from '#server/features/assessments/store';
import { listResources } from '#server/features/resources/store';
import type { Block } from '#server/platform/documents/blocks';
import type { Services } from '#server/platform/services';
import { composeReport } from './compose-report';
import { wordOverview } from './word-overview';

export async function writeReport({ db, model }: Services, assessment: AssessmentRow, flow: Flow): Promise<Block[]> {
  const resources = await listResources(db, assessment.account_id, assessment.id);
  const documents = resources.map(({ display_name }) => display_name);
  const narrative = model && (await wordOverview(model, assessment.type, flow));
  return composeReport(assessment.type, flow, documents, narrative);
}
