import type { Generated } from 'kysely';
import type { BackupType } from '#contract/assessment-documents';
import type { Advice, Approval, Consultation, Review } from '#contract/sign-off';
import type { Json } from '../json';
import type { AccountRecord } from './columns';

/** What a text was generated from. Its edited and restored versions inherit it. */
export interface Basis {
  answersHash: string;
  /** The object keys of the risks that the supervisory authority must be consulted about. */
  highRisks: string[];
}

/** What the title page says of the assessment. An approval keeps it, so that renaming changes no approved export. */
export interface Particulars {
  name: string;
  organisation: string;
  entity: string | null;
  address?: string;
  dpo?: string;
}

export type SignOffEntry =
  | ({ kind: 'advice' } & Advice)
  | ({ kind: 'consultation'; highRisks: string[] } & Consultation)
  | ({ kind: 'approval'; particulars: Particulars; wasOutOfDate: boolean; plannedReview: string | null } & Approval)
  | ({ kind: 'review'; wasOutOfDate: boolean } & Review);

interface OfAssessment {
  account_id: string;
  assessment_id: string;
}

interface Authored {
  author_id: string;
  author_name: string;
  created_at: string;
}

export interface AssessmentDocumentTables {
  assessment_documents: OfAssessment & { failure: string | null; approver_id: string | null };
  /** The current text is the highest number that is not a conflict. */
  document_versions: OfAssessment &
    Authored & {
      number: number;
      type: BackupType;
      /** Of a conflict: the version that its author had changed. */
      edited: number | null;
      basis: Json<Basis>;
      html: string;
    };
  /** Only ever added to. */
  document_sign_offs: OfAssessment & {
    position: Generated<number>;
    version: number;
    entry: Json<SignOffEntry>;
    recorded_by: string;
    created_at: string;
  };
  conversations: AccountRecord & { assessment_id: string; quote: string; resolved_by: string | null };
  comments: AccountRecord &
    Authored & { position: Generated<number>; conversation_id: string; content: string; modified_at: string | null };
}
