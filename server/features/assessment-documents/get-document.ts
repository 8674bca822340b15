import type { AssessmentDocument } from '#contract/assessment-documents';
import { isFirstSectionComplete, progressOf } from '#contract/rules/flow/progress';
import { getFlow, type AssessmentRow } from '#server/features/assessments/store';
import type { Db } from '#server/platform/database/schema';
import { isOutOfDate } from './basis';
import { listConversations } from './comments/store';
import { findCurrentVersion, getState, listBackups } from './store';

export async function getDocument(db: Db, assessment: AssessmentRow): Promise<AssessmentDocument> {
  const [current, flow] = [await findCurrentVersion(db, assessment), await getFlow(db, assessment)];
  const { answered, total } = progressOf(flow);
  return {
    creating_dpia_doc: Boolean(assessment.creating_document),
    dpia_document_created: current !== undefined,
    failure: (await getState(db, assessment)).failure,
    dpia_doc_text: current?.html ?? '',
    doc_version_id: current?.number ?? null,
    created: (await listBackups(db, assessment)).at(-1)?.created ?? null,
    last_updated: current?.created_at ?? null,
    last_updated_by: current?.author_name ?? null,
    is_out_of_date: current !== undefined && isOutOfDate(current, flow),
    is_first_section_complete: isFirstSectionComplete(flow),
    unanswered_questions: total - answered,
    conversations: await listConversations(db, assessment),
  };
}
