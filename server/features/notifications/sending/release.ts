import type { CompanyInfo } from '#contract/account';
import type { NamedEntity } from '#contract/notifications-recipients';
import { isIn, UNSENT_STATES } from '#contract/rules/notifications';
import { getCompanyInfo } from '#server/features/account/store';
import type { Actor } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import { inBatches } from '#server/platform/database/batches';
import type { Tx } from '#server/platform/database/schema';
import type { Letter } from '#server/platform/database/tables/notifications';
import { Refusal } from '#server/platform/errors';
import { emailsByEntity, saveLetters, withoutReminders, type EmailRow } from '../emails';
import { addresseeAt, fieldsFor, readItems, type Item } from '../queue/items';
import { writeLetter } from '../queue/write-letter';
import type { NotificationRow } from '../store';

/** The columns of an email that is to go out now, at this user's wish. */
export function dueNow({ userId, name }: Actor): Partial<EmailRow> {
  return { state: 'queued', due_at: now(), attempts: 0, detail: '', sender_id: userId, sender_name: name };
}

/** A notice served by hand has been sent already, and its dates count from then. */
export function finishedLetter(notification: NotificationRow, company: CompanyInfo, item: Item, to: EmailRow): Letter {
  const addressee = addresseeAt(notification, item, to.name);
  const { letter, unfilled } = writeLetter(
    fieldsFor(notification, item),
    company,
    addressee,
    to.notification_type,
    to.sent_at ?? now(),
  );
  if (unfilled.length === 0) return letter;
  throw new Refusal(
    400,
    `Nothing was sent: the message to ${item.entity_name} still has ${unfilled.join(', ')} to fill in.`,
    {
      code: 'unfilled',
    },
  );
}

/**
 * Fixes the words of each email that has certainly not been delivered, and hands it to the dispatcher. An email
 * in any other state is passed over, which is what makes a second click harmless.
 */
export async function release(
  tx: Tx,
  actor: Actor,
  notification: NotificationRow,
  entities: NamedEntity[],
): Promise<void> {
  const company = await getCompanyInfo(tx, actor.accountId);
  for await (const items of readItems(tx, notification.id, entities)) {
    const emails = await emailsByEntity(tx, notification.id, items);
    const letters = items.flatMap((item) =>
      withoutReminders(emails(item.entity_id))
        .filter(({ state }) => isIn(UNSENT_STATES, state))
        .map((to): [EmailRow, Letter] => [to, finishedLetter(notification, company, item, to)]),
    );
    await saveLetters(tx, letters);
    for (const ids of inBatches(letters.map(([{ id }]) => id)))
      await tx.updateTable('notification_emails').set(dueNow(actor)).where('id', 'in', ids).execute();
  }
}
