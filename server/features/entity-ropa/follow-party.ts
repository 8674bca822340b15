import type { Contact } from '#contract/contacts';
import { contactName, type ContactListId } from '#contract/rules/contact-lists';
import type { RopaTexts, Side } from '#contract/rules/ropa';
import { listContactLists, listContacts } from '#server/features/contacts/store';
import { getEntity, type EntityRow } from '#server/features/entities/store';
import { createRecord, updateRecord } from '#server/features/ropa/save-record';
import { listRecordRows, type RecordRow } from '#server/features/ropa/store';
import type { Author } from '#server/platform/actor';
import type { Db, Tx } from '#server/platform/database/schema';
import { findSide } from './store';

export async function contactsByList(
  db: Db,
  { account_id, id }: EntityRow,
): Promise<(list: ContactListId) => Contact[]> {
  const contacts = await listContacts(db, account_id, id);
  const lists = await listContactLists(db, account_id, id);
  return (list) => {
    const members = lists.find(({ contact_list_id }) => contact_list_id === list)?.contacts ?? [];
    return contacts.filter(({ contact_id }) => members.includes(contact_id));
  };
}

function linesOf(contacts: Contact[], ...parts: ('name' | 'email' | 'phone')[]): string {
  const lines = contacts.map((contact) =>
    parts
      .map((part) => contact[part])
      .filter(Boolean)
      .join(', '),
  );
  return lines.filter(Boolean).join('\n');
}

/** What the entity's details and contact lists say of the other party. */
export async function partyFields(db: Db, entity: EntityRow): Promise<Partial<RopaTexts>> {
  const on = await contactsByList(db, entity);
  return {
    // A snapshot of the register outlives the sample data, so an invented company keeps its mark.
    entity_name: (!entity.is_sample && entity.entity_legal_name) || entity.entity_name,
    entity_contact: [
      entity.entity_address,
      entity.entity_phone_number,
      linesOf(on('entity_main'), 'name', 'email', 'phone'),
    ]
      .filter(Boolean)
      .join('\n'),
    dpo_name: on('entity_dpo').map(contactName).join('\n'),
    dpo_contact: linesOf(on('entity_dpo'), 'email', 'phone'),
    representative_name: on('entity_eu_rep').map(contactName).join('\n'),
    representative_contact: linesOf(on('entity_eu_rep'), 'email', 'phone'),
  };
}

/** The entity's record for a side, which is made if there is none. */
export async function startRecord(tx: Tx, author: Author, entity: EntityRow, side: Side): Promise<RecordRow> {
  return (
    (await findSide(tx, entity, side)) ??
    createRecord(tx, author, { ...(await partyFields(tx, entity)), user_role: side }, { entityId: entity.id })
  );
}

/** Carries a change of the entity's name or contacts into its records, except into a field that a person has reworded. */
export async function followingParty<Result>(
  tx: Tx,
  author: Author,
  entityId: string,
  change: () => Promise<Result>,
): Promise<Result> {
  const rows = await listRecordRows(tx, author.accountId, entityId);
  if (rows.length === 0) return change();
  const read = async (): Promise<Partial<RopaTexts>> =>
    partyFields(tx, await getEntity(tx, author.accountId, entityId));
  const before = await read();
  const result = await change();
  const after = await read();
  const changed = (Object.keys(after) as (keyof RopaTexts)[]).filter((field) => after[field] !== before[field]);
  for (const row of rows) {
    const following = changed.filter((field) => row[field] === before[field]);
    if (following.length === 0) continue;
    const changes = Object.fromEntries(following.map((field) => [field, after[field]]));
    await updateRecord(tx, author, row, changes, { reason: 'Follows the entity’s details and contacts' });
  }
  return result;
}
