import type { Migration } from 'kysely';
import { ACCOUNT, ACCOUNT_RECORD, link, migration } from './ddl';

const OF_ENTITY = link('entity_id', 'entities');
const FILTER_KEYS = ['applicable_laws', 'low_flag_after', 'medium_flag_after', 'high_flag_after'];

export function entityWorkspace(): Migration {
  return migration([
    'alter table entities add column entity_country text',
    `alter table entities add column entity_region text not null default ''`,
    'alter table entities add column is_sub_processor integer not null default 0',
    'alter table entities add column is_independent_controller integer not null default 0',
    `alter table entities add column search_key text not null default ''`,
    'update entities set search_key = name_key',
    ...FILTER_KEYS.map((column) => `alter table entities add column ${column} text`),
    `create index entities_shown_by_date on entities (
       account_id, active, created_at, id, user_role, search_key, effective_date, ${FILTER_KEYS.join(', ')})`,
    'create index entities_shown_by_name on entities (account_id, active, name_key, id)',
    'create index entities_shown_by_effect on entities (account_id, active, effective_date, id)',
    `alter table dpas add column applicable_laws text not null default ''`,
    'create index dpas_by_status on dpas (account_id, status, entity_id)',
    'alter table history add column subject_name text',
    `create table contacts (
       ${ACCOUNT_RECORD}, entity_id text not null, name text not null, email text not null, phone text not null,
       job_title text not null, updated_at text not null,
       unique (account_id, id), ${OF_ENTITY})`,
    'create index contacts_by_entity on contacts (account_id, entity_id)',
    `create table contact_lists (
       ${ACCOUNT}, entity_id text not null, list_id text not null, notification_type integer not null,
       primary key (account_id, entity_id, list_id), ${OF_ENTITY})`,
    `create table contact_list_members (
       ${ACCOUNT}, entity_id text not null, list_id text not null, contact_id text not null,
       is_default integer not null, created_at text not null,
       primary key (account_id, entity_id, list_id, contact_id), ${OF_ENTITY}, ${link('contact_id', 'contacts')})`,
    'create index members_by_contact on contact_list_members (account_id, contact_id)',
    `create table notes (
       ${ACCOUNT_RECORD}, entity_id text not null, note text not null, author_name text, updated_at text not null,
       ${OF_ENTITY})`,
    'create index notes_by_entity on notes (account_id, entity_id)',
    `create table attachments (
       ${ACCOUNT_RECORD}, entity_id text not null, display_name text not null,
       unique (account_id, id), ${OF_ENTITY})`,
    'create index attachments_by_entity on attachments (account_id, entity_id)',
    `create table attachment_files (
       ${ACCOUNT}, attachment_id text not null, version integer not null, file_id text not null,
       author_name text not null,
       primary key (account_id, attachment_id, version),
       ${link('attachment_id', 'attachments')}, ${link('file_id', 'files', 'no action')})`,
  ]);
}
