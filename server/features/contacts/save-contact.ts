import { randomUUID } from 'node:crypto';
import type { ContactFields } from '#contract/contacts';
import { CONTACT_LIST_IDS, contactName, type ContactListId } from '#contract/rules/contact-lists';
import type { Author } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import type { Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import { recordChange, recordFieldChanges, type Subject } from '#server/platform/history';
import { changeList } from './change-list';
import { listContacts, type ContactRow } from './store';

function subjectOf(contact: ContactRow): Subject {
  return { subject: 'contact', subjectId: contact.id, subjectName: contactName(contact), entityId: contact.entity_id };
}

function assertNamed({ name, email }: ContactFields): void {
  if (!name && !email) throw new Refusal(400, 'Enter a name or an email address.', { field: 'name' });
}

/** Without `lists`, an entity's first contact becomes its point of contact. */
export async function addContact(
  tx: Tx,
  author: Author,
  entityId: string,
  fields: Partial<ContactFields>,
  lists?: ContactListId[],
): Promise<string> {
  const isFirst = !lists && (await listContacts(tx, author.accountId, entityId)).length === 0;
  const contact = {
    name: '',
    email: '',
    phone: '',
    job_title: '',
    ...fields,
    id: randomUUID(),
    account_id: author.accountId,
    entity_id: entityId,
    created_at: now(),
    updated_at: now(),
  };
  assertNamed(contact);
  await tx.insertInto('contacts').values(contact).execute();
  await recordChange(tx, author, { ...subjectOf(contact), action: 'added', after: fields });
  for (const list_id of lists ?? (isFirst ? (['entity_main'] as const) : []))
    await changeList(tx, author, { list_function: 'add', entity_id: entityId, list_id, contact_id: contact.id });
  return contact.id;
}

export async function updateContact(
  tx: Tx,
  author: Author,
  contact: ContactRow,
  changes: Partial<ContactFields>,
): Promise<void> {
  assertNamed({ ...contact, ...changes });
  await tx
    .updateTable('contacts')
    .set({ ...changes, updated_at: now() })
    .where('id', '=', contact.id)
    .execute();
  await recordFieldChanges<ContactFields>(tx, author, { ...subjectOf(contact), before: contact, after: changes });
}

/** Leaves each list first, so that another member becomes its default. */
export async function deleteContact(tx: Tx, author: Author, contact: ContactRow): Promise<void> {
  const { id: contact_id, entity_id, name, email, phone, job_title } = contact;
  for (const list_id of CONTACT_LIST_IDS)
    await changeList(tx, author, { list_function: 'remove', entity_id, list_id, contact_id });
  await tx.deleteFrom('contacts').where('id', '=', contact_id).execute();
  await recordChange(tx, author, {
    ...subjectOf(contact),
    action: 'deleted',
    before: { name, email, phone, job_title },
  });
}
