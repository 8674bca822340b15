import type { Migration } from 'kysely';
import type { DialectName } from '../dialects';
import { ACCOUNT, ACCOUNT_RECORD, link, migration, TYPES } from './ddl';

/** History cannot be changed, and goes only with its account. */
const HISTORY_GUARDS: Record<DialectName, string[]> = {
  sqlite: [
    `create trigger history_no_update before update on history
     begin select raise(abort, 'history cannot be edited'); end`,
    `create trigger history_no_delete before delete on history
     when exists (select 1 from accounts where id = old.account_id)
     begin select raise(abort, 'history cannot be edited'); end`,
  ],
  postgres: [
    `create function guard_history() returns trigger language plpgsql as $$
     begin
       if tg_op = 'UPDATE' or exists (select 1 from accounts where id = old.account_id) then
         raise exception 'history cannot be edited';
       end if;
       return old;
     end $$`,
    'create trigger history_guard before update or delete on history for each row execute function guard_history()',
  ],
};

export function accounts(dialect: DialectName): Migration {
  const { serial } = TYPES[dialect];
  return migration([
    'create table installation (name text primary key, value text not null)',
    `create table accounts (
       id text primary key, company_info text not null, sso_only integer not null, created_at text not null)`,
    `create table users (
       ${ACCOUNT_RECORD}, email text not null, email_key text not null unique,
       first_name text not null, last_name text not null, type text not null,
       password_hash text not null, must_change_password integer not null,
       cache_data integer not null, settings text not null,
       unique (account_id, id))`,
    `create table sessions (
       ${ACCOUNT_RECORD}, user_id text not null, ip_address text not null,
       generation integer not null, generation_at text not null, expires_at text not null,
       ${link('user_id', 'users')})`,
    'create index sessions_by_user on sessions (user_id)',
    `create table session_tokens (
       access_hash text primary key, refresh_hash text not null unique,
       session_id text not null references sessions (id) on delete cascade, generation integer not null,
       access_expires_at text not null, refresh_expires_at text not null)`,
    'create index session_tokens_by_session on session_tokens (session_id)',
    'create table password_attempts (email_hash text not null, ip_address text not null, at text not null)',
    `create table history (
       id ${serial}, ${ACCOUNT}, actor_id text, actor_name text, at text not null,
       subject text not null, subject_id text not null, entity_id text, action text not null,
       field text, value_before text not null, value_after text not null, reason text)`,
    'create index history_by_entity on history (account_id, entity_id)',
    'create index history_by_subject on history (account_id, subject_id)',
    ...HISTORY_GUARDS[dialect],
    `create table jobs (
       id ${serial}, payload text not null, attempts integer not null, running integer not null, run_at text not null)`,
  ]);
}
