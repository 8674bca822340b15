import type { Migration } from 'kysely';
import { ACCOUNT, ACCOUNT_RECORD, link, migration } from './ddl';

const OF_SECOND_FACTOR = 'user_id text not null references second_factors (user_id) on delete cascade';

export function signIn(): Migration {
  return migration([
    'alter table accounts add column two_factor_required integer not null default 0',
    `alter table sessions add column method text not null default 'password'`,
    `alter table sessions add column device text not null default ''`,
    `alter table sessions add column confirmed_at text not null default ''`,
    `alter table sessions add column ends_at text not null default ''`,
    'update sessions set ends_at = expires_at',
    `create table identities (
       ${ACCOUNT_RECORD}, user_id text not null, provider text not null,
       issuer text not null, subject text not null, label text not null,
       unique (issuer, subject), unique (user_id, provider), ${link('user_id', 'users')})`,
    `create table second_factors (
       user_id text primary key, ${ACCOUNT}, secret text not null, confirmed_at text, last_step integer not null,
       ${link('user_id', 'users')})`,
    `create table recovery_codes (${OF_SECOND_FACTOR}, code_hash text not null, primary key (user_id, code_hash))`,
    `create table wrong_codes (${OF_SECOND_FACTOR}, at text not null)`,
    'create index wrong_codes_by_user on wrong_codes (user_id)',
    `create table sign_in_tickets (
       token_hash text primary key, kind text not null,
       user_id text references users (id) on delete cascade,
       session_id text references sessions (id) on delete cascade,
       details text not null, expires_at text not null)`,
  ]);
}
