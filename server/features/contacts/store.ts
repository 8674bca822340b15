import type { Selectable, SelectQueryBuilder } from 'kysely';
import type { Contact, ContactList } from '#contract/contacts';
import { CONTACT_LIST_IDS } from '#contract/rules/contact-lists';
import type { Db, Tables } from '#server/platform/database/schema';
import { found } from '#server/platform/errors';
import { ERASED } from '#server/platform/history';

export type ContactRow = Selectable<Tables['contacts']>;

export async function getContact(
  db: Db,
  accountId: string,
  { entity_id, contact_id }: { entity_id: string; contact_id: string },
): Promise<ContactRow> {
  const contact = await db
    .selectFrom('contacts')
    .selectAll()
    .where('account_id', '=', accountId)
    .where('entity_id', '=', entity_id)
    .where('id', '=', contact_id)
    .executeTakeFirst();
  return found(contact, 'contact');
}

export function listContacts(db: Db, accountId: string, entityId: string): Promise<Contact[]> {
  return db
    .selectFrom('contacts')
    .select(['id as contact_id', 'name', 'email', 'phone', 'job_title', 'updated_at as last_updated'])
    .where('account_id', '=', accountId)
    .where('entity_id', '=', entityId)
    .orderBy('created_at')
    .orderBy('id')
    .execute();
}

export async function listContactLists(db: Db, accountId: string, entityId: string): Promise<ContactList[]> {
  const lists = await db
    .selectFrom('contact_lists')
    .selectAll()
    .where('account_id', '=', accountId)
    .where('entity_id', '=', entityId)
    .execute();
  const members = await db
    .selectFrom('contact_list_members')
    .selectAll()
    .where('account_id', '=', accountId)
    .where('entity_id', '=', entityId)
    .orderBy('created_at')
    .orderBy('contact_id')
    .execute();
  return CONTACT_LIST_IDS.map((id) => {
    const own = members.filter(({ list_id }) => list_id === id);
    return {
      contact_list_id: id,
      contacts: own.map(({ contact_id }) => contact_id),
      notification_type: lists.find(({ list_id }) => list_id === id)?.notification_type ?? 0,
      default_contact: own.find(({ is_default }) => is_default)?.contact_id ?? null,
    };
  });
}

/** The history of the entity's deleted contacts, as far as it still names them. */
export function selectUnerased(
  db: Db,
  accountId: string,
  entityId: string,
): SelectQueryBuilder<Tables, 'history', object> {
  const living = db
    .selectFrom('contacts')
    .select('id')
    .where('account_id', '=', accountId)
    .where('entity_id', '=', entityId);
  return db
    .selectFrom('history')
    .where('account_id', '=', accountId)
    .where('entity_id', '=', entityId)
    .where('subject', '=', 'contact')
    .where('subject_name', '!=', ERASED)
    .where('subject_id', 'not in', living);
}

export async function countUnerased(db: Db, accountId: string, entityId: string): Promise<number> {
  return (await selectUnerased(db, accountId, entityId).select('subject_id').distinct().execute()).length;
}
