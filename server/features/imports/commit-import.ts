import { setImmediate } from 'node:timers/promises';
import type { ImportPreview } from '#contract/imports';
import { changeList } from '#server/features/contacts/change-list';
import { addContact, updateContact } from '#server/features/contacts/save-contact';
import { createEntity, updateEntity } from '#server/features/entities/save-entity';
import { followingParty } from '#server/features/entity-ropa/follow-party';
import { addNote, updateNote } from '#server/features/notes/save-note';
import type { Author } from '#server/platform/actor';
import type { Db, Tx } from '#server/platform/database/schema';
import { write } from '#server/platform/database/write';
import { assertReady } from './assert-ready';
import { isEmpty } from './differences';
import { planImport, type ContactStep, type Step } from './plan-import';
import type { EntityList } from './read-list';
import { listStoredEntities } from './store';

async function saveContact(
  tx: Tx,
  author: Author,
  entity_id: string,
  { stored, changes, joins }: ContactStep,
): Promise<void> {
  if (!stored) {
    await addContact(tx, author, entity_id, changes, joins);
    return;
  }
  if (!isEmpty(changes)) await updateContact(tx, author, stored, changes);
  for (const list_id of joins)
    await changeList(tx, author, { list_function: 'add', entity_id, list_id, contact_id: stored.id });
}

async function save(
  tx: Tx,
  author: Author,
  { stored, shown, changes, contacts, note }: Step,
  reason: string,
): Promise<void> {
  const id = stored?.row.id ?? (await createEntity(tx, author, { entity_name: shown.entity_name, ...changes }));
  if (stored && !isEmpty(changes)) await updateEntity(tx, author, stored.row, changes, reason);
  for (const contact of contacts) await saveContact(tx, author, id, contact);
  if (note) await (stored?.note ? updateNote(tx, author, id, stored.note, note) : addNote(tx, author, id, note));
}

/** Plans inside the transaction, so that two imports of one file cannot both create its entities. */
export function commitImport(
  db: Db,
  author: Author,
  list: EntityList,
  { fileName, skipErrors = false }: { fileName: string; skipErrors?: boolean },
): Promise<ImportPreview> {
  return write(db, author.accountId, async (tx) => {
    const { preview, steps } = planImport(list, await listStoredEntities(tx, author.accountId));
    assertReady(preview, skipErrors, 'No entities were found. Choose the column that holds their names.');
    for (const step of steps) {
      const saveStep = (): Promise<void> => save(tx, author, step, `Imported from ${fileName}`);
      await (step.stored ? followingParty(tx, author, step.stored.row.id, saveStep) : saveStep());
      // SQLite answers without yielding, so a long import would otherwise hold up every connection.
      await setImmediate();
    }
    return preview;
  });
}
