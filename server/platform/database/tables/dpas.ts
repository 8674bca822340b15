import type { Generated } from 'kysely';
import type { Correction, FindingId } from '#contract/corrections';
import type { DocumentText, WordBox } from '#contract/document';
import type { Failure, Progress } from '#contract/dpas';
import type {
  ClauseStatus,
  DpaInfo,
  Evidence,
  Findings,
  InsightFinding,
  Period,
  Place,
  TransferTool,
} from '#contract/findings';
import type { ClauseId } from '#contract/rules/clauses';
import type { TermItem } from '#contract/rules/flags';
import type { TextInsightId } from '#contract/rules/insights';
import type { Destination, UploadDetails } from '#contract/uploads';
import type { Json } from '../json';
import type { AccountRecord, Bit } from './columns';

export interface InsightSummary extends Pick<InsightFinding, 'value' | 'tags'> {
  time_period: Period | null;
  objection_period: Period | null;
  /** What `time_period` counts from, where the contract says. */
  trigger?: string;
}

export type PlaceSummary = Omit<Place, 'evidence'>;

/** The part of the findings that lists and flags need, so that they do not parse all of them. */
export interface FindingsSummary
  extends Pick<Findings, 'is_dpa' | 'unread_pages' | 'suggested_range'>, Pick<DpaInfo, 'parties' | 'effective_date'> {
  statuses: Record<ClauseId, ClauseStatus>;
  /** Each changes when its clause's status or wording does. */
  digests: Record<ClauseId, string>;
  insights: Record<TextInsightId, InsightSummary>;
  governing_law: PlaceSummary;
  jurisdiction: PlaceSummary;
  transfer_tools: TransferTool['tool'][];
  /** Why no clause was assessed, if none was. */
  declined: string | null;
}

/** What a contract promises on one term. Consent may come with a period in which to ask for it. */
export interface Undertaking {
  kind: 'period' | 'consent' | 'none';
  period: Period | null;
  /** What the period counts from, where the contract says. */
  trigger?: string;
}

/** See `findingKeys`. Null until there are findings. */
export interface FindingKeys {
  clause_key: string | null;
  insight_key: string | null;
  /** Null for a term that was not assessed. */
  terms_key: Json<Record<TermItem, Undertaking | null>> | null;
}

export interface DpaTables {
  files: AccountRecord & {
    name: string;
    size: number;
    sha256: string;
    /** Of the words alone, so that it outlasts saving in another format. Null until some have been read. */
    text_sha256: string | null;
  };
  readings: { file_id: string; account_id: string; page_count: number; document: Json<DocumentText> };
  page_words: { file_id: string; account_id: string; page: number; words: Json<WordBox[]> };
  dpas: AccountRecord &
    FindingKeys & {
      entity_id: string | null;
      file_id: string;
      /** The file that is analysed: the original, or pasted text. */
      text_id: string;
      start_page: number | null;
      end_page: number | null;
      status: 'processing' | 'done' | 'failed';
      /** Counts requests for analysis, so that a slow earlier run cannot replace a later one. */
      run: number;
      failure: Json<Failure> | null;
      progress: Json<Progress> | null;
      analysis_id: string | null;
      /** Of the latest analysis, with corrections applied. */
      summary: Json<FindingsSummary> | null;
      /** See `lawKey`. */
      applicable_laws: Generated<string>;
      /** Of the latest analysis. */
      reviewed_at: string | null;
      reviewed_by: string | null;
      /** A new version takes over only once it has been analysed, so that a bad file replaces nothing. */
      becomes_active: Bit;
    };
  analyses: AccountRecord & {
    dpa_id: string;
    start_page: number | null;
    end_page: number | null;
    text_id: string;
    findings: Json<Findings>;
  };
  corrections: {
    account_id: string;
    dpa_id: string;
    finding: FindingId;
    correction: Json<Correction>;
    reason: string;
    evidence: Json<Evidence> | null;
    /** The text that the evidence stands in. */
    text_id: string;
    author_name: string;
    created_at: string;
  };
  review_wordings: { account_id: string; clause_id: ClauseId; part: string; wording: string };
  uploads: AccountRecord & {
    dpa_id: string;
    chosen: Json<Partial<UploadDetails>>;
    folder: string;
    destination: Json<Destination>;
    processed_at: string | null;
  };
}
