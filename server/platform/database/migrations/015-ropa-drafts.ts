import type { Migration } from 'kysely';
import { ACCOUNT, link, migration } from './ddl';

export function ropaDrafts(): Migration {
  return migration([
    `create table ropa_drafts (
       ${ACCOUNT}, record_id text not null, run_id text not null, status text not null, requested_at text not null,
       seen text not null, notice text, analysis_id text,
       primary key (account_id, record_id), ${link('record_id', 'ropa_records')})`,
  ]);
}
