import type { Notification } from '#contract/notifications';
import type { QueueItem } from '#contract/notifications-queue';
import type { EmailRecord } from '#contract/notifications-sent';
import { PAST } from './factories';

export function aNotification(changes: Partial<Notification> = {}): Notification {
  return {
    id: 'notice-1',
    notification_id: 'notice-1',
    date: PAST,
    stage: 'draft',
    progress: { held: 0, queued: 0, sending: 0, failed: 0, unknown: 0, accepted: 0, by_hand: 0, outbox: 0 },
    bounces: 0,
    objections: 0,
    notification_name: 'Office move',
    notification_category: 'custom',
    notification_template: 'custom',
    email_from: 'privacy@example.com',
    notification_subject: 'We are moving',
    notification_main_text: '<p>Dear {{contact_name}}</p>',
    include_address: false,
    confirmation_button_text: '',
    button_type: 2,
    start_date: null,
    merge_values: {},
    company_name: 'Example Retail',
    company_address: '',
    ...changes,
  };
}

export function anEmail(changes: Partial<EmailRecord> = {}): EmailRecord {
  return {
    email_id: 'email-1',
    contact_id: 'contact-1',
    name: 'Privacy Team',
    email: 'privacy@customer.example',
    notification_type: 2,
    state: 'held',
    detail: '',
    sent_at: null,
    message_id: null,
    next_attempt_at: null,
    bounced_at: null,
    response: null,
    response_reason: '',
    responded_at: null,
    reminders: [],
    ...changes,
  };
}

export function aQueueItem(name: string): QueueItem {
  return {
    entity_id: name,
    entity_name: name,
    notification_subject: 'We are moving',
    notification_main_text: '<p>Dear {{contact_name}}</p>',
    include_address: false,
    recipient_list: { 'contact-1': anEmail() },
    is_edited: false,
    preview: { subject: 'We are moving', html: '<p>Dear Privacy Team</p>', unfilled: [] },
  };
}
