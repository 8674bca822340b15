import type { DraftFields } from '#contract/notifications';
import type { Recipient } from '#contract/notifications-recipients';
import { groupBy } from '#contract/rules/group-by';
import { emailKey } from '#server/features/account/store';
import type { Actor } from '#server/platform/actor';
import { inBatches } from '#server/platform/database/batches';
import type { Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import { htmlToText } from '#server/platform/rich-text/html-to-text';
import { insertEmails, newEmail, type EmailRow } from '../emails';
import { listRecipients, oneEach, type ListedRecipient } from '../recipients/store';
import { isDraft, noteChange, type NotificationRow } from '../store';

export function assertWritten(message: Pick<DraftFields, 'notification_subject' | 'notification_main_text'>): void {
  if (!message.notification_subject) throw new Refusal(400, 'Enter a subject.', { field: 'notification_subject' });
  if (!htmlToText(message.notification_main_text))
    throw new Refusal(400, 'Write the message.', { field: 'notification_main_text' });
}

/** Two contacts of one entity who share an address get one email, with the fuller set of buttons. */
function emailsFor(notification: NotificationRow, recipients: Recipient[]): EmailRow[] {
  const emails = recipients
    .flatMap(({ contact_id, ...to }) => (contact_id && to.email ? [newEmail(notification, { ...to, contact_id })] : []))
    .sort((a, b) => a.notification_type - b.notification_type);
  return [...new Map(emails.map((one) => [emailKey(one.email), one])).values()];
}

/** An entity without an address is queued too, and stays there until someone deals with it. */
export async function enqueue(tx: Tx, notification: NotificationRow, recipients: ListedRecipient[]): Promise<void> {
  const { id: notification_id, account_id } = notification;
  const recipientsAt = groupBy(recipients, ({ entity_id }) => entity_id);
  for (const batch of inBatches(oneEach(recipients))) {
    const items = batch.map(({ entity_id, entity_name, name_key }) => ({ entity_id, entity_name, name_key }));
    await tx
      .insertInto('notification_items')
      .values(items.map((item) => ({ ...item, account_id, notification_id })))
      .execute();
    await insertEmails(
      tx,
      batch.flatMap(({ entity_id }) => emailsFor(notification, recipientsAt(entity_id))),
    );
  }
}

export async function createQueue(tx: Tx, actor: Actor, notification: NotificationRow): Promise<void> {
  if (!(await isDraft(tx, notification.id))) return;
  assertWritten(notification);
  const recipients = await listRecipients(tx, notification.id);
  if (recipients.length === 0) throw new Refusal(400, 'Add at least one recipient.');
  await enqueue(tx, notification, recipients);
  await noteChange(tx, actor, notification.id, { action: 'queued' });
}
