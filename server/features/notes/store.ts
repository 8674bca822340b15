import type { Note } from '#contract/notes';
import type { Db } from '#server/platform/database/schema';

export function listNotes(db: Db, accountId: string, entityId: string): Promise<Note[]> {
  return db
    .selectFrom('notes')
    .select(['id as note_id', 'note', 'author_name', 'created_at as date_added', 'updated_at as last_updated'])
    .where('account_id', '=', accountId)
    .where('entity_id', '=', entityId)
    .orderBy('created_at', 'desc')
    .execute();
}
