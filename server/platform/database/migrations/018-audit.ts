import type { Migration } from 'kysely';
import { ACCOUNT_RECORD, link, migration } from './ddl';

export function audit(): Migration {
  return migration([
    'alter table history add column ip_address text',
    'alter table history add column token_name text',
    `alter table history add column search_key text not null default ''`,
    'create index history_in_order on history (account_id, id)',
    `create table api_tokens (
       ${ACCOUNT_RECORD}, user_id text not null, name text not null, token_hash text not null unique,
       last_characters text not null, expires_at text, last_used_at text,
       ${link('user_id', 'users')})`,
    'create index api_tokens_by_user on api_tokens (account_id, user_id)',
  ]);
}
