import { randomUUID } from 'node:crypto';
import type { Selectable } from 'kysely';
import type { EmailRecord } from '#contract/notifications-sent';
import { groupBy } from '#contract/rules/group-by';
import type { HistoryAction } from '#contract/rules/history-actions';
import type { Author } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import { inBatches } from '#server/platform/database/batches';
import { fromJson, toJson } from '#server/platform/database/json';
import type { Db, Tables, Tx } from '#server/platform/database/schema';
import type { Letter } from '#server/platform/database/tables/notifications';
import { found, Refusal } from '#server/platform/errors';
import { recordChange } from '#server/platform/history';
import type { NotificationRow } from './store';

export type EmailRow = Selectable<Tables['notification_emails']>;
export type Addressed = Pick<EmailRow, 'entity_id' | 'contact_id' | 'name' | 'email' | 'notification_type'>;

/** A recipient's type of 0 becomes the draft's. A breach notice overtakes whatever else is being sent. */
export function newEmail(notification: NotificationRow, to: Addressed): EmailRow {
  return {
    id: randomUUID(),
    account_id: notification.account_id,
    created_at: now(),
    notification_id: notification.id,
    entity_id: to.entity_id,
    contact_id: to.contact_id,
    name: to.name,
    email: to.email,
    notification_type: to.notification_type || notification.button_type || 1,
    reminder_of: null,
    state: 'held',
    fallback_state: null,
    detail: '',
    urgency: notification.notification_category === 'breach' ? 0 : 1,
    attempts: 0,
    due_at: null,
    attempted_at: null,
    sent_at: null,
    bounced_at: null,
    message_id: null,
    sender_id: null,
    sender_name: null,
    response: null,
    response_reason: '',
    responded_at: null,
  };
}

export async function insertEmails(tx: Tx, emails: EmailRow[]): Promise<void> {
  for (const batch of inBatches(emails)) await tx.insertInto('notification_emails').values(batch).execute();
}

export async function getEmail(db: Db, accountId: string, id: string): Promise<EmailRow> {
  const query = db.selectFrom('notification_emails').selectAll().where('account_id', '=', accountId);
  return found(await query.where('id', '=', id).executeTakeFirst(), 'email');
}

/** With their reminders, oldest first. */
export async function emailsOf(db: Db, notificationId: string, entityIds: string[]): Promise<EmailRow[]> {
  const query = db.selectFrom('notification_emails').selectAll().where('notification_id', '=', notificationId);
  const rows: EmailRow[] = [];
  for (const batch of inBatches(entityIds))
    rows.push(...(await query.where('entity_id', 'in', batch).orderBy('created_at').orderBy('email').execute()));
  return rows;
}

/** The same, looked up by the entity's id. */
export async function emailsByEntity(
  db: Db,
  notificationId: string,
  entities: { entity_id: string }[],
): Promise<(entityId: string) => EmailRow[]> {
  const ids = entities.map(({ entity_id }) => entity_id);
  return groupBy(await emailsOf(db, notificationId, ids), ({ entity_id }) => entity_id);
}

export const withoutReminders = (emails: EmailRow[]): EmailRow[] => emails.filter(({ reminder_of }) => !reminder_of);

export function toRecord(email: EmailRow, others: EmailRow[]): EmailRecord {
  const reminders = others.filter(({ reminder_of }) => reminder_of === email.id);
  return {
    ...email,
    email_id: email.id,
    next_attempt_at: email.state === 'queued' && email.attempts > 0 ? email.due_at : null,
    reminders: reminders.map((reminder) => ({ ...reminder, email_id: reminder.id })),
  };
}

/** One entity's emails, with each reminder under its original. */
export function toRecords(emails: EmailRow[]): EmailRecord[] {
  return withoutReminders(emails).map((email) => toRecord(email, emails));
}

export async function saveLetters(tx: Tx, letters: [EmailRow, Letter][]): Promise<void> {
  for (const batch of inBatches(letters)) {
    await tx
      .insertInto('notification_letters')
      .values(batch.map(([{ id, account_id }, letter]) => ({ email_id: id, account_id, letter: toJson(letter) })))
      .onConflict((conflict) =>
        conflict.column('email_id').doUpdateSet((eb) => ({ letter: eb.ref('excluded.letter') })),
      )
      .execute();
  }
}

export async function getLetter(db: Db, emailId: string): Promise<Letter> {
  const query = db.selectFrom('notification_letters').select('letter').where('email_id', '=', emailId);
  const row = await query.executeTakeFirst();
  if (!row) throw new Refusal(409, 'This email has not been sent yet.');
  return fromJson(row.letter);
}

/** An entry in the history of the email's entity. */
export function noteOnEmail(
  tx: Tx,
  author: Author,
  email: EmailRow,
  { action, subject, reason }: { action: HistoryAction; subject: string; reason?: string },
): Promise<void> {
  return recordChange(tx, author, {
    subject: 'notification',
    subjectId: email.notification_id,
    entityId: email.entity_id,
    subjectName: subject,
    action,
    field: 'recipient',
    after: email.email || email.name,
    reason: reason || undefined,
  });
}
