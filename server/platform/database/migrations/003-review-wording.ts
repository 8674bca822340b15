import type { Migration } from 'kysely';
import { ACCOUNT, migration } from './ddl';

export function reviewWording(): Migration {
  return migration([
    `create table review_wordings (
       ${ACCOUNT}, clause_id text not null, part text not null, wording text not null,
       primary key (account_id, clause_id, part))`,
  ]);
}
