import type { Terms } from '#contract/rules/go-live';
import type { NotificationType } from '#contract/rules/notification-types';
import type { AnswerButton, Category, EmailState, Response } from '#contract/rules/notifications';
import type { Json } from '../json';
import type { AccountRecord, Bit } from './columns';

interface Wording {
  notification_category: Category;
  notification_subject: string;
  notification_main_text: string;
  button_type: NotificationType;
}

interface OfEntity {
  account_id: string;
  notification_id: string;
  entity_id: string;
}

/** Fixed when sending is asked for, and the evidence of what was said. */
export interface Letter {
  subject: string;
  html: string;
  buttons: AnswerButton[];
  author: { name: string; address: string };
}

export interface NotificationTables {
  notification_templates: AccountRecord & Wording & { template_name: string };
  notifications: AccountRecord &
    Wording & {
      notification_name: string;
      notification_template: string;
      email_from: string;
      include_address: Bit;
      confirmation_button_text: string;
      start_date: string | null;
      merge_values: Json<Record<string, string>>;
      updated_at: string;
      /** Deleted after something was sent: it leaves the lists, and its evidence stays. */
      is_deleted: Bit;
    };
  /** `contact_id` has no foreign key: when the contact is deleted, the entity must show as having no address. */
  notification_recipients: OfEntity & { contact_id: string; notification_type: NotificationType };
  /** A notification without one is a draft. A null follows the notification, or the contract. */
  notification_items: OfEntity & {
    entity_name: string;
    name_key: string;
    notification_subject: string | null;
    notification_main_text: string | null;
    include_address: Bit | null;
    terms: Json<Terms & { reason?: string }> | null;
  };
  notification_emails: AccountRecord &
    OfEntity & {
      contact_id: string;
      name: string;
      email: string;
      notification_type: NotificationType;
      reminder_of: string | null;
      state: EmailState;
      /** Where a repeat that comes to nothing returns to, so that `failed` always means "never delivered". */
      fallback_state: 'unknown' | 'outbox' | null;
      detail: string;
      /** The lowest goes first. */
      urgency: number;
      attempts: number;
      due_at: string | null;
      attempted_at: string | null;
      sent_at: string | null;
      bounced_at: string | null;
      message_id: string | null;
      sender_id: string | null;
      sender_name: string | null;
      response: Response | null;
      response_reason: string;
      responded_at: string | null;
    };
  notification_letters: { email_id: string; account_id: string; letter: Json<Letter> };
  /** Each try has a link of its own, because only the hash is kept. */
  notification_links: { token_hash: string; account_id: string; email_id: string };
  notification_answers: AccountRecord & {
    email_id: string;
    response: Response;
    reason: string;
    answered_at: string;
    recorded_by: string | null;
    ip_address: string | null;
  };
  outbox: AccountRecord & { recipient: string; subject: string; text: string; eml: string };
  mail_lease: { holder: string; expires_at: string };
}
