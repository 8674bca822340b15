import type { AnswerValue, Suggestion } from '#contract/questionnaire';
import type { AssessmentType } from '#contract/rules/assessment-types';
import type { RiskLevel } from '#contract/rules/risk-scale';
import type { Json } from '../json';
import type { AccountRecord, Bit } from './columns';

export interface AssessmentTables {
  assessments: AccountRecord & {
    name: string;
    name_key: string;
    type: AssessmentType;
    template_version: number;
    entity_id: string | null;
    review_date: string | null;
    created_by: string;
    updated_at: string;
    /** These three follow from the answers, and are kept so that lists need not read those. */
    answered: number;
    total: number;
    residual_risk: RiskLevel | null;
    document_created: Bit;
    creating_document: Bit;
  };
  assessment_answers: {
    account_id: string;
    assessment_id: string;
    answer_key: string;
    answer: Json<AnswerValue | null>;
    answer_id: string | null;
    other_text: string;
    suggestions: Json<Suggestion[]>;
    revision: number;
    answered_by: string;
    updated_at: string;
  };
}
