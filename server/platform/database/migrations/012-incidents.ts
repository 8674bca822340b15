import type { Migration } from 'kysely';
import { ACCOUNT, ACCOUNT_RECORD, link, migration } from './ddl';

export function incidents(): Migration {
  return migration([
    `create table incidents (
       ${ACCOUNT_RECORD}, incident_name text not null, aware_at text not null, suspected_at text, occurred_at text,
       time_zone text not null, controller_eu integer not null, controller_uk integer not null,
       source_entity_id text, source_aware_at text, source_terms text, what_happened text not null,
       categories_and_number_of_people text not null, categories_and_number_of_records text not null,
       likely_consequences text not null, measures_taken text not null, incident_contact text not null,
       next_update text not null, affects_all integer not null, outcomes text not null, closed_at text,
       unique (account_id, id), ${link('source_entity_id', 'entities', 'no action')})`,
    `create table incident_customers (
       ${ACCOUNT}, incident_id text not null, entity_id text not null, outcome text, terms text,
       primary key (incident_id, entity_id),
       ${link('incident_id', 'incidents')}, ${link('entity_id', 'entities', 'no action')})`,
    'create index incident_customers_by_entity on incident_customers (account_id, entity_id)',
    `create table incident_notices (
       notification_id text primary key, ${ACCOUNT}, incident_id text not null, kind text not null, filled_in text,
       ${link('incident_id', 'incidents')}, ${link('notification_id', 'notifications')})`,
    'create index incident_notices_by_incident on incident_notices (account_id, incident_id)',
  ]);
}
