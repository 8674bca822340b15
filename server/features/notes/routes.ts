import type { noteCalls } from '#contract/notes';
import { getEntity } from '#server/features/entities/store';
import { write } from '#server/platform/database/write';
import { assertUnchanged, found } from '#server/platform/errors';
import type { Handlers } from '#server/platform/http/handlers';
import { addNote, deleteNote, updateNote } from './save-note';
import { listNotes } from './store';

export const noteRoutes: Handlers<typeof noteCalls> = {
  async '/api/entity/note/get-all'({ db, actor }, { entity_id }) {
    const entity = await getEntity(db, actor.accountId, entity_id);
    const notes = await listNotes(db, actor.accountId, entity.id);
    return { notes, number_of_notes: notes.length };
  },

  '/api/entity/note/edit': ({ db, actor }, request) =>
    write(db, actor.accountId, async (tx) => {
      const entity = await getEntity(tx, actor.accountId, request.entity_id);
      if (request.action === 'add')
        return { status: 'added', note_id: await addNote(tx, actor, entity.id, request.note_text) };

      const { note_id } = request;
      const notes = await listNotes(tx, actor.accountId, entity.id);
      const note = found(
        notes.find((one) => one.note_id === note_id),
        'note',
      );
      if (request.action === 'delete') {
        await deleteNote(tx, actor, entity.id, note);
        return { status: 'deleted', note_id };
      }
      assertUnchanged('note_text', request.previous_data, note.note);
      await updateNote(tx, actor, entity.id, note, request.note_text);
      return { status: 'updated', note_id };
    }),
};
