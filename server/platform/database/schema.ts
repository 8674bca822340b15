import type { Generated, Kysely, Transaction } from 'kysely';
import type { CompanyInfo } from '#contract/account';
import type { Correction, FindingId } from '#contract/corrections';
import type { DocumentText, WordBox } from '#contract/document';
import type { Failure, Progress } from '#contract/dpas';
import type { ClauseStatus, DpaInfo, Evidence, Findings } from '#contract/findings';
import type { ClauseId } from '#contract/rules/clauses';
import type { UserType } from '#contract/rules/permissions';
import type { Role } from '#contract/rules/roles';
import type { UploadDetails } from '#contract/uploads';
import type { Json } from './json';

/** SQLite has no booleans, so both databases store 0 or 1. */
type Bit = number;

interface AccountRecord {
  id: string;
  account_id: string;
  created_at: string;
}

/** The part of the findings that lists need, so that they do not parse all of them. */
export interface FindingsSummary
  extends Pick<Findings, 'is_dpa' | 'unread_pages' | 'suggested_range'>, Pick<DpaInfo, 'parties' | 'effective_date'> {
  statuses: Record<ClauseId, ClauseStatus>;
  /** Why no clause was assessed, if none was. */
  declined: string | null;
}

export interface Tables {
  installation: { name: 'link_key' | 'setup_token_hash'; value: string };
  accounts: { id: string; company_info: Json<CompanyInfo>; sso_only: Bit; created_at: string };
  users: AccountRecord & {
    email: string;
    email_key: string;
    first_name: string;
    last_name: string;
    type: UserType;
    password_hash: string;
    must_change_password: Bit;
    cache_data: Bit;
    settings: Json<Record<string, unknown>>;
  };
  sessions: AccountRecord & {
    user_id: string;
    ip_address: string;
    generation: number;
    generation_at: string;
    expires_at: string;
  };
  session_tokens: {
    access_hash: string;
    refresh_hash: string;
    session_id: string;
    generation: number;
    access_expires_at: string;
    refresh_expires_at: string;
  };
  password_attempts: { email_hash: string; ip_address: string; at: string };
  history: {
    id: Generated<number>;
    account_id: string;
    actor_id: string | null;
    actor_name: string | null;
    at: string;
    subject: string;
    subject_id: string;
    entity_id: string | null;
    action: string;
    field: string | null;
    value_before: Json<unknown>;
    value_after: Json<unknown>;
    reason: string | null;
  };
  jobs: { id: Generated<number>; payload: Json<unknown>; attempts: number; running: Bit; run_at: string };
  files: AccountRecord & { name: string; size: number; sha256: string };
  readings: { file_id: string; account_id: string; page_count: number; document: Json<DocumentText> };
  page_words: { file_id: string; account_id: string; page: number; words: Json<WordBox[]> };
  entities: AccountRecord & {
    entity_name: string;
    name_key: string;
    entity_legal_name: string;
    entity_address: string;
    entity_phone_number: string;
    user_role: Role;
    effective_date: string | null;
    active: Bit;
    active_dpa_id: string | null;
    /** Fields that nobody has set, to be filled from the contract when its analysis ends. */
    awaited_fields: Json<string[]>;
  };
  dpas: AccountRecord & {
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
  uploads: AccountRecord & { dpa_id: string; chosen: Json<Partial<UploadDetails>>; processed_at: string | null };
}

export type Db = Kysely<Tables>;
/** On SQLite, using the `Db` inside a transaction deadlocks, so every write takes a `Tx`. */
export type Tx = Transaction<Tables>;
