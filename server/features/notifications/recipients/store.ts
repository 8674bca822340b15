import type { NamedEntity, Recipient } from '#contract/notifications-recipients';
import type { Db } from '#server/platform/database/schema';
import { found } from '#server/platform/errors';

/** The `contact_id` of an entity that a list brought in with nobody to write to. */
export const NOBODY = '';

export type ListedRecipient = Recipient & { name_key: string };

export async function namedEntity(db: Db, accountId: string, id: string): Promise<NamedEntity> {
  const query = db
    .selectFrom('entities')
    .select(['id as entity_id', 'entity_name'])
    .where('account_id', '=', accountId);
  return found(await query.where('id', '=', id).executeTakeFirst(), 'entity');
}

function reachableIn(recipients: Recipient[]): Set<string> {
  return new Set(recipients.filter(({ email }) => email).map(({ entity_id }) => entity_id));
}

/** With each contact's details as they are now. Those without an address come first. */
export async function listRecipients(db: Db, notificationId: string): Promise<ListedRecipient[]> {
  const rows = await db
    .selectFrom('notification_recipients as recipient')
    .innerJoin('entities', 'entities.id', 'recipient.entity_id')
    .leftJoin('contacts', 'contacts.id', 'recipient.contact_id')
    .select(['recipient.entity_id', 'entity_name', 'name_key', 'recipient.notification_type'])
    .select(['contacts.id as contact_id', 'contacts.name', 'contacts.email'])
    .where('recipient.notification_id', '=', notificationId)
    .orderBy('name_key')
    .orderBy('recipient.entity_id')
    .orderBy('contacts.created_at')
    .execute();
  const recipients = rows.map((row) => ({ ...row, name: row.name ?? '', email: row.email ?? '' }));
  const reachable = reachableIn(recipients);
  return [
    ...recipients.filter(({ entity_id }) => !reachable.has(entity_id)),
    ...recipients.filter(({ entity_id, contact_id }) => reachable.has(entity_id) && contact_id),
  ];
}

/** One recipient for each entity. */
export function oneEach<One extends NamedEntity>(recipients: One[]): One[] {
  return [...new Map(recipients.map((one) => [one.entity_id, one])).values()];
}

export function withoutAddress(recipients: Recipient[]): NamedEntity[] {
  const reachable = reachableIn(recipients);
  return oneEach(recipients).filter(({ entity_id }) => !reachable.has(entity_id));
}
