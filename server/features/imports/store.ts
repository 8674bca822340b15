import type { Note } from '#contract/notes';
import type { ContactListId } from '#contract/rules/contact-lists';
import type { ContactRow } from '#server/features/contacts/store';
import type { EntityRow } from '#server/features/entities/store';
import type { Db } from '#server/platform/database/schema';
import { isImportedNote } from './imported-note';

export interface StoredContact extends ContactRow {
  lists: ContactListId[];
}

export interface StoredEntity {
  row: EntityRow;
  contacts: StoredContact[];
  /** The one that an earlier import wrote. */
  note?: Note;
}

/** All that an import is compared with, in four queries however long the file is. */
export async function listStoredEntities(db: Db, accountId: string): Promise<StoredEntity[]> {
  const rows = await db
    .selectFrom('entities')
    .selectAll()
    .where('account_id', '=', accountId)
    .orderBy('created_at')
    .execute();
  const contactRows = await db
    .selectFrom('contacts')
    .selectAll()
    .where('account_id', '=', accountId)
    .orderBy('created_at')
    .execute();
  const members = await db.selectFrom('contact_list_members').selectAll().where('account_id', '=', accountId).execute();
  const notes = await db
    .selectFrom('notes')
    .select([
      'entity_id',
      'id as note_id',
      'note',
      'author_name',
      'created_at as date_added',
      'updated_at as last_updated',
    ])
    .where('account_id', '=', accountId)
    .orderBy('created_at')
    .execute();

  const entities = new Map<string, StoredEntity>(rows.map((row) => [row.id, { row, contacts: [] }]));
  const contacts = new Map<string, StoredContact>(contactRows.map((row) => [row.id, { ...row, lists: [] }]));
  for (const { contact_id, list_id } of members) contacts.get(contact_id)?.lists.push(list_id);
  for (const contact of contacts.values()) entities.get(contact.entity_id)?.contacts.push(contact);
  for (const note of notes) {
    const entity = entities.get(note.entity_id);
    if (entity && isImportedNote(note.note)) entity.note ??= note;
  }
  return [...entities.values()];
}
