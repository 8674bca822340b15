import type { Migration } from 'kysely';
import type { DialectName } from '../dialects';
import { ACCOUNT, ACCOUNT_RECORD, link, migration, TYPES } from './ddl';

export function assessments(dialect: DialectName): Migration {
  return migration([
    `create table assessments (
       ${ACCOUNT_RECORD}, name text not null, name_key ${TYPES[dialect].sortKey} not null,
       type text not null, template_version integer not null, entity_id text, review_date text,
       created_by text not null, updated_at text not null,
       answered integer not null, total integer not null, residual_risk text,
       document_created integer not null, creating_document integer not null,
       unique (account_id, id), ${link('entity_id', 'entities', 'no action')})`,
    'create index assessments_by_entity on assessments (account_id, entity_id)',
    `create table assessment_answers (
       ${ACCOUNT}, assessment_id text not null, answer_key text not null,
       answer text not null, answer_id text, other_text text not null, suggestions text not null,
       revision integer not null, answered_by text not null, updated_at text not null,
       primary key (assessment_id, answer_key), ${link('assessment_id', 'assessments')})`,
  ]);
}
