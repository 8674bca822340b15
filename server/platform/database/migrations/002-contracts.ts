import type { Migration } from 'kysely';
import type { DialectName } from '../dialects';
import { ACCOUNT, ACCOUNT_RECORD, link, migration, TYPES } from './ddl';

export function contracts(dialect: DialectName): Migration {
  return migration([
    `create table files (
       ${ACCOUNT_RECORD}, name text not null, size integer not null, sha256 text not null,
       unique (account_id, id))`,
    `create table readings (
       file_id text primary key, ${ACCOUNT}, page_count integer not null, document text not null,
       ${link('file_id', 'files')})`,
    `create table page_words (
       file_id text not null, page integer not null, ${ACCOUNT}, words text not null,
       primary key (file_id, page), ${link('file_id', 'files')})`,
    `create table entities (
       ${ACCOUNT_RECORD}, entity_name text not null, name_key ${TYPES[dialect].sortKey} not null,
       entity_legal_name text not null, entity_address text not null, entity_phone_number text not null,
       user_role text not null, effective_date text, active integer not null,
       active_dpa_id text, awaited_fields text not null,
       unique (account_id, id))`,
    'create index entities_by_name on entities (account_id, name_key, id)',
    'create index entities_by_date on entities (account_id, created_at, id)',
    `create table dpas (
       ${ACCOUNT_RECORD}, entity_id text, file_id text not null, text_id text not null,
       start_page integer, end_page integer, summary text, becomes_active integer not null,
       status text not null, run integer not null, failure text, progress text, analysis_id text,
       unique (account_id, id), ${link('entity_id', 'entities')}, ${link('file_id', 'files', 'no action')})`,
    'create index dpas_by_entity on dpas (account_id, entity_id)',
    'create index dpas_by_file on dpas (account_id, file_id)',
    `create table analyses (
       ${ACCOUNT_RECORD}, dpa_id text not null, start_page integer, end_page integer,
       text_id text not null, findings text not null,
       ${link('dpa_id', 'dpas')})`,
    'create index analyses_by_dpa on analyses (account_id, dpa_id)',
    `create table corrections (
       ${ACCOUNT}, dpa_id text not null, finding text not null, correction text not null, reason text not null,
       evidence text, text_id text not null, author_name text not null, created_at text not null,
       primary key (dpa_id, finding), ${link('dpa_id', 'dpas')})`,
    `create table uploads (
       ${ACCOUNT_RECORD}, dpa_id text not null unique, chosen text not null, processed_at text,
       ${link('dpa_id', 'dpas')})`,
    'create index uploads_by_state on uploads (account_id, processed_at)',
  ]);
}
