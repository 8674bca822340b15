import type { Migration } from 'kysely';
import type { DialectName } from '../dialects';
import { ACCOUNT, ACCOUNT_RECORD, link, migration, TYPES } from './ddl';

const OF_ASSESSMENT = link('assessment_id', 'assessments');

export function assessmentDocuments(dialect: DialectName): Migration {
  const position = `position ${TYPES[dialect].serial}`;
  return migration([
    `create table assessment_documents (
       assessment_id text primary key, ${ACCOUNT}, failure text, approver_id text, ${OF_ASSESSMENT})`,
    `create table document_versions (
       ${ACCOUNT}, assessment_id text not null, number integer not null, type text not null,
       author_id text not null, author_name text not null, created_at text not null,
       edited integer, basis text not null, html text not null,
       primary key (assessment_id, number), ${OF_ASSESSMENT})`,
    `create table document_sign_offs (
       ${position}, ${ACCOUNT}, assessment_id text not null, version integer not null, entry text not null,
       recorded_by text not null, created_at text not null, ${OF_ASSESSMENT})`,
    'create index document_sign_offs_by_assessment on document_sign_offs (assessment_id)',
    `create table conversations (
       ${ACCOUNT_RECORD}, assessment_id text not null, quote text not null, resolved_by text,
       unique (account_id, id), ${OF_ASSESSMENT})`,
    'create index conversations_by_assessment on conversations (assessment_id)',
    `create table comments (
       ${position}, id text not null unique, ${ACCOUNT}, conversation_id text not null, content text not null,
       author_id text not null, author_name text not null, created_at text not null, modified_at text,
       ${link('conversation_id', 'conversations')})`,
    'create index comments_by_conversation on comments (conversation_id)',
  ]);
}
