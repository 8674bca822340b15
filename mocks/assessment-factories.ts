import type { AssessmentInfo } from '#contract/assessments';
import type { Answer, Suggestion } from '#contract/questionnaire';
import { PAST } from './factories';

export function anAssessment(changes: Partial<AssessmentInfo> = {}): AssessmentInfo {
  return {
    dpia_id: 'assessment-1',
    id: 'assessment-1',
    name: 'Payroll DPIA',
    type: 'dpia_controller_internal',
    entityId: null,
    entityName: null,
    started: PAST,
    lastUpdated: PAST,
    reviewdDate: null,
    isDocumentCreated: false,
    isApproved: false,
    approverId: null,
    openComments: 0,
    progress: { answered: 0, total: 3 },
    residualRisk: null,
    active: true,
    createdBy: 'Test Owner',
    isCreatingDocument: false,
    qaTemplate: 'dpia_controller_internal@1',
    documentTemplate: 'dpia_controller_internal@1',
    assessmentVars: {},
    aiResources: [],
    ...changes,
  };
}

export function anAnswer(changes: Partial<Answer> = {}): Answer {
  return {
    answer: null,
    answer_id: null,
    other_text: '',
    last_updated: PAST,
    answered_by: 'Test Colleague',
    revision: 1,
    ai_suggested_answers: [],
    ...changes,
  };
}

export function aSuggestion(): Suggestion {
  return {
    answer: 'Salaries',
    engine: 'built_in',
    sources: [{ kind: 'resource', name: 'plan.pdf', quote: 'We call it Salaries.', page: 1, record_id: null }],
  };
}
