import type { ContactList, ListFunction } from '#contract/contacts';
import { CONTACT_LISTS, contactName } from '#contract/rules/contact-lists';
import { NOTIFICATION_TYPE_LABELS as TYPE_LABELS } from '#contract/rules/notification-types';
import type { Author } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import type { Tx } from '#server/platform/database/schema';
import { assertUnchanged, found } from '#server/platform/errors';
import { recordFieldChanges } from '#server/platform/history';
import { listContactLists, listContacts } from './store';

/** A list with members always has a default: the first, until someone chooses another. */
function changed(list: ContactList, request: ListFunction): ContactList {
  if (request.list_function === 'set_notification_type')
    return { ...list, notification_type: request.notification_type };
  const { list_function, contact_id } = request;
  const contacts =
    list_function === 'remove'
      ? list.contacts.filter((id) => id !== contact_id)
      : [...new Set([...list.contacts, contact_id])];
  const wanted = list_function === 'set_default' ? contact_id : list.default_contact;
  return { ...list, contacts, default_contact: contacts.find((id) => id === wanted) ?? contacts[0] ?? null };
}

/** Writes only what differs, since an import changes thousands of lists. */
async function store(
  tx: Tx,
  accountId: string,
  entityId: string,
  before: ContactList,
  after: ContactList,
): Promise<void> {
  const { contact_list_id, contacts, notification_type, default_contact } = after;
  const key = { account_id: accountId, entity_id: entityId, list_id: contact_list_id };
  if (notification_type !== before.notification_type)
    await tx
      .insertInto('contact_lists')
      .values({ ...key, notification_type })
      .onConflict((conflict) =>
        conflict.columns(['account_id', 'entity_id', 'list_id']).doUpdateSet({ notification_type }),
      )
      .execute();
  for (const contact_id of before.contacts.filter((id) => !contacts.includes(id)))
    await tx
      .deleteFrom('contact_list_members')
      .where((eb) => eb.and({ ...key, contact_id }))
      .execute();
  for (const contact_id of contacts) {
    const is_default = Number(contact_id === default_contact);
    if (before.contacts.includes(contact_id) && is_default === Number(contact_id === before.default_contact)) continue;
    await tx
      .insertInto('contact_list_members')
      .values({ ...key, contact_id, is_default, created_at: now() })
      .onConflict((conflict) =>
        conflict.columns(['account_id', 'entity_id', 'list_id', 'contact_id']).doUpdateSet({ is_default }),
      )
      .execute();
  }
}

export async function changeList(tx: Tx, author: Author, request: ListFunction): Promise<void> {
  const { entity_id, list_id } = request;
  const lists = await listContactLists(tx, author.accountId, entity_id);
  const before = found(
    lists.find(({ contact_list_id }) => contact_list_id === list_id),
    'list',
  );
  const contacts = await listContacts(tx, author.accountId, entity_id);
  if (request.list_function !== 'set_notification_type')
    found(
      contacts.find(({ contact_id }) => contact_id === request.contact_id),
      'contact',
    );
  else if (request.previous_data !== undefined)
    assertUnchanged('notification_type', TYPE_LABELS[request.previous_data], TYPE_LABELS[before.notification_type]);

  const after = changed(before, request);
  await store(tx, author.accountId, entity_id, before, after);

  const names = (ids: (string | null)[]): string =>
    contacts
      .filter(({ contact_id }) => ids.includes(contact_id))
      .map(contactName)
      .join(', ');
  const inWords = (list: ContactList): Record<string, string> => ({
    members: names(list.contacts),
    default_contact: before.default_contact && after.default_contact ? names([list.default_contact]) : '',
    notification_type: TYPE_LABELS[list.notification_type],
  });
  await recordFieldChanges(tx, author, {
    subject: 'contact_list',
    subjectId: list_id,
    subjectName: CONTACT_LISTS[list_id].name,
    entityId: entity_id,
    before: inWords(before),
    after: inWords(after),
  });
}
