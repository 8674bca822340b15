import { randomUUID } from 'node:crypto';
import type { z } from 'zod';
import type { queueCalls } from '#contract/notifications-queue';
import { CLOSED_STATES, isIn, MOVING_STATES, UNSENT_STATES } from '#contract/rules/notifications';
import { emailKey } from '#server/features/account/store';
import { getContact } from '#server/features/contacts/store';
import type { Actor } from '#server/platform/actor';
import type { Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import { cleanText } from '../drafts/clean-text';
import { assertNoConflict } from '../drafts/conflict';
import { emailsOf, insertEmails, newEmail, withoutReminders, type Addressed, type EmailRow } from '../emails';
import { namedEntity } from '../recipients/store';
import { getNotification, noteChange, type NotificationRow } from '../store';
import { assertWritten } from './create-queue';
import { dropUnsent } from './drop-unsent';
import { fieldsFor, getItem, type Item } from './items';

type AnyEdit = z.output<(typeof queueCalls)['/api/notification/que_edit_item']['input']>;
type Edit = Exclude<AnyEdit, { function: 'send_single' }>;
type Status = 'added' | 'deleted' | 'updated';

interface Place {
  tx: Tx;
  notification: NotificationRow;
  item: Item;
  emails: EmailRow[];
}

async function add({ tx, notification, emails }: Place, to: Addressed): Promise<void> {
  if (!to.email) throw new Refusal(400, `${to.name} has no email address.`);
  if (emails.some((one) => one.contact_id === to.contact_id || emailKey(one.email) === emailKey(to.email)))
    throw new Refusal(409, `${to.email} is a recipient already.`, { field: 'email' });
  await insertEmails(tx, [newEmail(notification, to)]);
}

/** Gives the email that it has taken out. */
async function remove({ tx, emails }: Place, contactId: string): Promise<EmailRow> {
  const email = emails.find(({ contact_id }) => contact_id === contactId);
  if (!email) throw new Refusal(409, 'This contact is not a recipient.');
  if (!isIn(UNSENT_STATES, email.state))
    throw new Refusal(409, `The email to ${email.email} has left the queue, so it cannot be changed.`);
  await tx.deleteFrom('notification_emails').where('id', '=', email.id).execute();
  return email;
}

async function updateMessage(place: Place, edit: Extract<Edit, { function: 'update_message' }>): Promise<void> {
  const { tx, notification, item, emails } = place;
  const isUnsent = emails.length === 0 || emails.some(({ state }) => isIn(UNSENT_STATES, state));
  if (!isUnsent || emails.some(({ state }) => isIn(MOVING_STATES, state)))
    throw new Refusal(409, 'This message has left the queue, so it cannot be changed.');
  const before = fieldsFor(notification, item);
  const given = { ...before, ...edit.update_data };
  const after = { ...given, notification_main_text: cleanText(given.notification_main_text) };
  for (const field of ['notification_subject', 'notification_main_text'] as const)
    assertNoConflict(field, edit.previous_data?.[field], before[field], after[field]);
  assertWritten(after);
  const { notification_subject, notification_main_text } = after;
  await tx
    .updateTable('notification_items')
    .set({ notification_subject, notification_main_text, include_address: Number(after.include_address) })
    .where('notification_id', '=', notification.id)
    .where('entity_id', '=', item.entity_id)
    .execute();
}

async function apply(place: Place, edit: Edit): Promise<Status> {
  const { tx, notification, emails } = place;
  const { entity_id } = edit;
  switch (edit.function) {
    case 'add_contact': {
      const contact = await getContact(tx, notification.account_id, edit);
      await add(place, { ...contact, ...edit.update_data, entity_id, contact_id: edit.contact_id });
      return 'added';
    }
    case 'add_manual_contact':
      await add(place, { ...edit, contact_id: randomUUID() });
      return 'added';
    case 'update_contact': {
      // Made anew, so that no link from a failed try can answer for the new address.
      const old = await remove(place, edit.contact_id);
      await add({ ...place, emails: emails.filter((one) => one !== old) }, { ...old, ...edit.update_data });
      return 'updated';
    }
    case 'update_message':
      await updateMessage(place, edit);
      return 'updated';
    case 'delete_contact':
      await remove(place, edit.contact_id);
      return 'deleted';
    case 'delete_entity':
      if (emails.length > 0 && emails.every(({ state }) => isIn(CLOSED_STATES, state)))
        throw new Refusal(409, 'This message has been sent, so it stays on record.');
      await dropUnsent(tx, notification.id, entity_id);
      return 'deleted';
  }
}

export async function editItem(tx: Tx, actor: Actor, edit: Edit): Promise<Status> {
  const notification = await getNotification(tx, actor.accountId, edit.notification_id);
  const entity = await namedEntity(tx, actor.accountId, edit.entity_id);
  const emails = withoutReminders(await emailsOf(tx, notification.id, [edit.entity_id]));
  // A recipient typed in by hand, or one whose contact has since been deleted, is known only to the queue.
  if ('contact_id' in edit && !emails.some(({ contact_id }) => contact_id === edit.contact_id))
    await getContact(tx, actor.accountId, edit);

  const status = await apply({ tx, notification, item: await getItem(tx, notification.id, entity), emails }, edit);
  await noteChange(tx, actor, notification.id, {
    action: edit.function,
    before: emails.map(({ email }) => email),
    after: edit,
  });
  return status;
}
