import type { Generated } from 'kysely';
import type { CompanyInfo } from '#contract/account';
import type { HistoryAction } from '#contract/rules/history-actions';
import type { UserType } from '#contract/rules/permissions';
import type { LoginMethod } from '#contract/rules/sign-in';
import type { Json } from '../json';
import type { AccountRecord, Bit } from './columns';

export interface AccountTables {
  installation: { name: 'link_key' | `setup_token:${string}`; value: string };
  accounts: {
    id: string;
    company_info: Json<CompanyInfo>;
    sso_only: Bit;
    two_factor_required: Generated<Bit>;
    created_at: string;
  };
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
    method: LoginMethod;
    device: string;
    /** When the user last proved who they are. */
    confirmed_at: string;
    /** No refresh carries the session past this. */
    ends_at: string;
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
    ip_address: string | null;
    token_name: string | null;
    search_key: string;
    at: string;
    subject: string;
    subject_id: string;
    subject_name: string | null;
    entity_id: string | null;
    action: HistoryAction;
    field: string | null;
    value_before: Json<unknown>;
    value_after: Json<unknown>;
    reason: string | null;
  };
  jobs: {
    id: Generated<number>;
    payload: Json<unknown>;
    priority: number;
    attempts: number;
    running: Bit;
    run_at: string;
  };
}
