import { randomUUID } from 'node:crypto';
import type { Note } from '#contract/notes';
import type { Author } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import type { Tx } from '#server/platform/database/schema';
import { recordChange } from '#server/platform/history';

export async function addNote(tx: Tx, author: Author, entityId: string, note: string): Promise<string> {
  const [id, at] = [randomUUID(), now()];
  await tx
    .insertInto('notes')
    .values({
      id,
      account_id: author.accountId,
      entity_id: entityId,
      note,
      author_name: author.name,
      created_at: at,
      updated_at: at,
    })
    .execute();
  await recordChange(tx, author, { subject: 'note', subjectId: id, entityId, action: 'added', after: note });
  return id;
}

export async function updateNote(tx: Tx, author: Author, entityId: string, before: Note, note: string): Promise<void> {
  if (note === before.note) return;
  await tx.updateTable('notes').set({ note, updated_at: now() }).where('id', '=', before.note_id).execute();
  await recordChange(tx, author, {
    subject: 'note',
    subjectId: before.note_id,
    entityId,
    action: 'updated',
    before: before.note,
    after: note,
  });
}

export async function deleteNote(tx: Tx, author: Author, entityId: string, { note_id, note }: Note): Promise<void> {
  await tx.deleteFrom('notes').where('id', '=', note_id).execute();
  await recordChange(tx, author, { subject: 'note', subjectId: note_id, entityId, action: 'deleted', before: note });
}
