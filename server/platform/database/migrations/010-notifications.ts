import type { Migration } from 'kysely';
import type { DialectName } from '../dialects';
import { ACCOUNT, ACCOUNT_RECORD, link, migration, TYPES } from './ddl';

const WORDING = `notification_category text not null, notification_subject text not null,
  notification_main_text text not null, button_type integer not null`;
const OF_ENTITY = 'notification_id text not null, entity_id text not null';

export function notifications(dialect: DialectName): Migration {
  return migration([
    `create table notification_templates (${ACCOUNT_RECORD}, ${WORDING}, template_name text not null)`,
    `create table notifications (
       ${ACCOUNT_RECORD}, ${WORDING}, notification_name text not null, notification_template text not null,
       email_from text not null, include_address integer not null, confirmation_button_text text not null,
       start_date text, merge_values text not null, updated_at text not null, is_deleted integer not null,
       unique (account_id, id))`,
    `create table notification_recipients (
       ${ACCOUNT}, ${OF_ENTITY}, contact_id text not null, notification_type integer not null,
       primary key (notification_id, entity_id, contact_id),
       ${link('notification_id', 'notifications')}, ${link('entity_id', 'entities')})`,
    `create table notification_items (
       ${ACCOUNT}, ${OF_ENTITY}, entity_name text not null, name_key ${TYPES[dialect].sortKey} not null,
       notification_subject text, notification_main_text text, include_address integer, terms text,
       primary key (notification_id, entity_id),
       ${link('notification_id', 'notifications')}, ${link('entity_id', 'entities', 'no action')})`,
    'create index notification_items_by_name on notification_items (notification_id, name_key, entity_id)',
    'create index notification_items_by_entity on notification_items (account_id, entity_id)',
    `create table notification_emails (
       ${ACCOUNT_RECORD}, ${OF_ENTITY}, contact_id text not null, name text not null, email text not null,
       notification_type integer not null, reminder_of text, state text not null, fallback_state text,
       detail text not null, urgency integer not null, attempts integer not null,
       due_at text, attempted_at text, sent_at text, bounced_at text, message_id text, sender_id text, sender_name text,
       response text, response_reason text not null, responded_at text,
       unique (account_id, id),
       foreign key (notification_id, entity_id) references notification_items (notification_id, entity_id)
         on delete cascade)`,
    'create index notification_emails_by_item on notification_emails (notification_id, entity_id)',
    'create index notification_emails_by_turn on notification_emails (state, urgency, due_at)',
    `create table notification_letters (
       email_id text primary key, ${ACCOUNT}, letter text not null, ${link('email_id', 'notification_emails')})`,
    `create table notification_links (
       token_hash text primary key, ${ACCOUNT}, email_id text not null, ${link('email_id', 'notification_emails')})`,
    'create index notification_links_by_email on notification_links (account_id, email_id)',
    `create table notification_answers (
       ${ACCOUNT_RECORD}, email_id text not null, response text not null, reason text not null,
       answered_at text not null, recorded_by text, ip_address text, ${link('email_id', 'notification_emails')})`,
    'create index notification_answers_by_email on notification_answers (account_id, email_id)',
    `create table outbox (
       ${ACCOUNT_RECORD}, recipient text not null, subject text not null, text text not null, eml text not null)`,
    'create index outbox_by_date on outbox (account_id, created_at)',
    'create table mail_lease (holder text not null, expires_at text not null)',
    `insert into mail_lease values ('', '')`,
  ]);
}
