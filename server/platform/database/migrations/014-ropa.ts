import type { Migration } from 'kysely';
import { ACCOUNT, ACCOUNT_RECORD, link, migration } from './ddl';

export function ropa(): Migration {
  return migration([
    `create table ropa_records (
       ${ACCOUNT_RECORD}, entity_id text, user_role text not null, activity_name text not null,
       activity_owner text not null, purpose_processing text not null, categories_of_processing text not null,
       lawful_basis text not null, data_subjects text not null, personal_data_processed text not null,
       article_9_condition text not null, entity_name text not null, entity_contact text not null,
       dpo_name text not null, dpo_contact text not null, representative_name text not null,
       representative_contact text not null, recipients text not null, countries text not null,
       safeguards text not null, retention_schedule text not null, toms text not null, comments text not null,
       review_date text, last_updated text not null, named_transfers text not null, sources text not null,
       confirmed_by text, confirmed_at text,
       check (entity_id is null or user_role in ('Controller', 'Processor')),
       unique (account_id, id), unique (account_id, entity_id, user_role), ${link('entity_id', 'entities')})`,
    `create table ropa_links (
       ${ACCOUNT}, record_id text not null, entity_id text not null, primary key (account_id, record_id, entity_id),
       ${link('record_id', 'ropa_records')}, ${link('entity_id', 'entities')})`,
    'create index ropa_links_by_entity on ropa_links (account_id, entity_id)',
    // "Set null" would empty the account's column too, if the link to the assessment included it.
    `create table ropa_transfers (
       ${ACCOUNT_RECORD}, record_id text not null, position integer not null, destination text not null,
       recipient text not null, regime text not null, tool text not null, fallback text not null, date_checked text,
       uk_addendum integer not null, uk_extension integer not null, certified_until text, hr_data text not null,
       assessment_id text references assessments (id) on delete set null, assessment_reference text not null,
       ${link('record_id', 'ropa_records')})`,
    'create index ropa_transfers_by_record on ropa_transfers (account_id, record_id)',
    `create table adequacy_lists (
       ${ACCOUNT}, law text not null, as_of text not null, decisions text not null, primary key (account_id, law))`,
    `create table transfer_regimes (${ACCOUNT}, regime text not null, primary key (account_id))`,
    `create table ropa_snapshots (
       ${ACCOUNT_RECORD}, created_by text not null, records integer not null, gaps integer not null,
       name text not null, xlsx_file_id text not null, document text not null, pdf_file_id text,
       ${link('xlsx_file_id', 'files')}, ${link('pdf_file_id', 'files')})`,
    'create index ropa_snapshots_by_account on ropa_snapshots (account_id)',
  ]);
}
