import type { AssessmentDocument } from '#contract/assessment-documents';
import type { SignOff } from '#contract/sign-off';
import { PAST } from './factories';

/** Without a version, it has yet to be written. */
export function aDocument(changes: Partial<AssessmentDocument> = {}): AssessmentDocument {
  const isCreated = Boolean(changes.doc_version_id);
  return {
    creating_dpia_doc: false,
    dpia_document_created: isCreated,
    failure: null,
    dpia_doc_text: '',
    doc_version_id: null,
    created: isCreated ? PAST : null,
    last_updated: isCreated ? PAST : null,
    last_updated_by: isCreated ? 'Test Colleague' : null,
    is_out_of_date: false,
    is_first_section_complete: true,
    unanswered_questions: 0,
    conversations: [],
    ...changes,
  };
}

export const NO_SIGN_OFF: SignOff = {
  advice: null,
  earlier_advice: [],
  answered_advice: {},
  consultations: [],
  approval: null,
  reviews: [],
  is_approved: false,
  obstacles: ['no_advice'],
  planned_review: null,
  approver: null,
  possible_approvers: [],
  may_approve: true,
};
