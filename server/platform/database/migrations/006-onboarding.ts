import type { Migration } from 'kysely';
import { migration } from './ddl';

export function onboarding(): Migration {
  return migration([
    'alter table files add column text_sha256 text',
    `alter table uploads add column folder text not null default ''`,
    `alter table uploads add column destination text not null default '"proposed"'`,
    'alter table jobs add column priority integer not null default 0',
  ]);
}
