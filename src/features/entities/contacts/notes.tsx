import { Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { noteText, type Note } from '#contract/notes';
import { formatInstant } from '#src/lib/format';
import { useAction, useWrite } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { useEdits } from '#src/lib/use-edits';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { confirm, html } from '#src/ui/confirm-store';
import { TextAreaField } from '#src/ui/fields';
import { Form } from '#src/ui/form';
import { FormDialog } from '#src/ui/form-dialog';
import { IconButton } from '#src/ui/icon-button';
import { ItemHead, ItemList, TypedText } from '#src/ui/item-list';
import { Card, Muted } from '#src/ui/layout';
import { Section } from '#src/ui/section';
import { toast } from '#src/ui/toast-store';
import { useEntity } from '../use-entity';

const EDIT = '/api/entity/note/edit';

function NewNoteForm(): ReactElement {
  const { entity_id } = useEntity();
  const form = useSchemaForm(noteText, { note_text: '' });
  const edit = useWrite(EDIT);

  async function add(text: { note_text: string }): Promise<void> {
    const sent = form.getValues('note_text');
    await edit({ entity_id, action: 'add', ...text });
    // Whatever was typed meanwhile begins the next note.
    const rest = form.getValues('note_text').replace(sent, '');
    form.reset();
    form.setValue('note_text', rest, { shouldDirty: true });
  }

  return (
    <Card $padded>
      <Form form={form} onSubmit={add} submitLabel="Add note">
        <TextAreaField name="note_text" label="New note" />
      </Form>
    </Card>
  );
}

function NoteDialog({ note: { note_id, note }, onClose }: { note: Note; onClose: () => void }): ReactElement {
  const { entity_id } = useEntity();
  const form = useSchemaForm(noteText, { note_text: note });
  const edits = useEdits({ note_text: note });
  const edit = useWrite(EDIT);
  const save = (text: { note_text: string }): Promise<void> =>
    edits.save(text, (_, seen) =>
      edit({ entity_id, note_id, action: 'update', ...text, previous_data: seen.note_text }),
    );
  return (
    <FormDialog wide title="Edit note" form={form} onSubmit={save} submitLabel="Save" onClose={onClose}>
      <TextAreaField name="note_text" label="Note" rows={8} />
    </FormDialog>
  );
}

export function Notes({ notes }: { notes: Note[] }): ReactElement {
  const { entity_id } = useEntity();
  const [editing, setEditing] = useState<Note>();
  const remove = useAction(EDIT, () => toast('Note deleted'));
  const canEdit = useCan('user');
  const askToRemove = ({ note_id }: Note): void =>
    confirm({
      txt: html`Delete this note? The history keeps its text.`,
      confirmBtnLabel: 'Delete',
      cb: (confirmed) => confirmed && remove.mutate({ entity_id, note_id, action: 'delete' }),
    });

  return (
    <Section title={notes.length > 0 ? `Notes (${notes.length})` : 'Notes'}>
      {canEdit && <NewNoteForm />}
      {!canEdit && notes.length === 0 && <Muted>Nobody has written a note.</Muted>}
      {notes.length > 0 && (
        <ItemList>
          {notes.map((note) => (
            <li key={note.note_id}>
              <ItemHead>
                <Muted>
                  {note.author_name ?? 'Proviso'} · {formatInstant(note.date_added)}
                  {note.last_updated !== note.date_added && ' · edited'}
                </Muted>
                {canEdit && <IconButton icon={Pencil} label="Edit note" onClick={() => setEditing(note)} />}
                {canEdit && <IconButton icon={Trash2} label="Delete note" onClick={() => askToRemove(note)} />}
              </ItemHead>
              <TypedText>{note.note}</TypedText>
            </li>
          ))}
        </ItemList>
      )}
      {editing && <NoteDialog note={editing} onClose={() => setEditing(undefined)} />}
    </Section>
  );
}
