import type { Migration } from 'kysely';
import { ACCOUNT, ACCOUNT_RECORD, link, migration } from './ddl';

export function flags(): Migration {
  return migration([
    `create table flag_settings (
       ${ACCOUNT}, name text not null, use_default integer not null, custom text not null,
       primary key (account_id, name))`,
    `create table flags (
       ${ACCOUNT_RECORD}, entity_id text not null, flag_type text not null, item text not null, level text,
       basis text not null, title text not null, detail text not null, cause text not null,
       cleared_at text, cleared_by text, clear_reason text, clear_note text, accepted_until text,
       unique (account_id, entity_id, item), ${link('entity_id', 'entities')})`,
  ]);
}
