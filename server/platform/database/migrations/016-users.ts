import type { Migration } from 'kysely';
import { ACCOUNT, link, migration } from './ddl';

export function users(): Migration {
  return migration([
    `create table password_links (
       token_hash text primary key, ${ACCOUNT}, user_id text not null, purpose text not null, issuer_id text,
       created_at text not null, expires_at text not null, unique (user_id, purpose), ${link('user_id', 'users')})`,
    `create table billing (${ACCOUNT}, details text not null, primary key (account_id))`,
  ]);
}
