import type { Migration } from 'kysely';
import { ACCOUNT, ACCOUNT_RECORD, link, migration } from './ddl';

export function resources(): Migration {
  return migration([
    `create table company_files (
       ${ACCOUNT_RECORD}, display_name text not null, resource_type text not null, author_name text not null,
       ${link('id', 'files')})`,
    'create index company_files_by_account on company_files (account_id)',
    `create table resources (
       ${ACCOUNT_RECORD}, assessment_id text not null, display_name text not null, ai_resource_type text not null,
       force_always_use integer not null, origin text not null, origin_entity_id text, author_name text not null,
       status text not null, page_count integer, problem text,
       unique (account_id, id), ${link('id', 'files')}, ${link('assessment_id', 'assessments')})`,
    'create index resources_by_assessment on resources (account_id, assessment_id)',
    `create table resource_texts (
       resource_id text primary key, ${ACCOUNT}, document text not null, ${link('resource_id', 'resources')})`,
  ]);
}
