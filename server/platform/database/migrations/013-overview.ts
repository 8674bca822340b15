import type { Migration } from 'kysely';
import { ACCOUNT, migration } from './ddl';

const KEYS = ['clause_key', 'insight_key', 'terms_key'];

export function overview(): Migration {
  return migration([
    ...['dpas', 'entities'].flatMap((table) => KEYS.map((key) => `alter table ${table} add column ${key} text`)),
    'alter table dpas add column reviewed_at text',
    'alter table dpas add column reviewed_by text',
    'create index dpas_by_review on dpas (account_id, status, reviewed_at, id)',
    `alter table entities add column match_key text not null default ''`,
    'alter table entities add column archived_at text',
    'alter table entities add column is_sample integer not null default 0',
    'create index entities_by_clauses on entities (account_id, active, clause_key, active_dpa_id)',
    'create index entities_by_insights on entities (account_id, active, insight_key)',
    'create index entities_by_terms on entities (account_id, active, user_role, terms_key, is_sub_processor, id)',
    'create index entities_by_law on entities (account_id, active, applicable_laws)',
    'create index entities_by_match on entities (account_id, active, match_key)',
    'create index entities_by_dpa on entities (active_dpa_id, account_id, active, clause_key)',
    'create index entities_by_sample on entities (account_id, is_sample)',
    `alter table flags add column list_id text not null default 'unwanted_terms_list'`,
    // Were the account first, PostgreSQL would take this index for one entity's flags while its statistics lag.
    'create index flags_by_list on flags (list_id, account_id, entity_id, level, cleared_at, accepted_until)',
    'create index notification_emails_by_account on notification_emails (account_id, notification_id, entity_id)',
    `create table action_items (
       ${ACCOUNT}, kind text not null, subject_id text not null, owner_id text, due_date text,
       dismissed_cause text, dismissed_at text, dismissed_by text, dismiss_reason text,
       primary key (account_id, kind, subject_id))`,
  ]);
}
