import { useState, type ReactElement } from 'react';
import type { Destination, Upload } from '#contract/uploads';
import { call } from '#src/lib/api';
import { Select } from '#src/ui/controls';
import { Muted } from '#src/ui/layout';
import { Edited } from './edited';
import { JoinDialog } from './join-dialog';
import { useEdit } from './use-edit';

const PICK = 'pick';

const fromOption = (value: string): Destination =>
  value === 'new' || value === 'proposed' ? value : { entity_id: value };

export function describeDestination({ join }: Upload): string {
  if (!join) return 'New entity';
  return join.entity_id || join.place > 0 ? `Add to ${join.entity_name}` : 'New entity';
}

function VersionNote({ upload: { join, duplicate_of } }: { upload: Upload }): ReactElement | null {
  if (!join || duplicate_of) return null;
  if (!join.becomes_active) return <Muted>Kept, but not active</Muted>;
  return <Muted>{join.entity_id ? 'Becomes its active DPA' : 'The latest of its versions'}</Muted>;
}

/** Whether an upload makes an entity or joins one. */
export function DestinationChoice({ upload }: { upload: Upload }): ReactElement {
  const { upload_que_id, destination, join } = upload;
  const [isPicking, setPicking] = useState(false);
  const stored = typeof destination === 'string' ? destination : destination.entity_id;
  const edit = useEdit(stored, (value, seen) =>
    call('/api/upload_que/functions', {
      upload_que_id,
      function: 'update',
      field_to_update: 'destination',
      update_data: fromOption(value),
      previous_data: seen ? fromOption(seen) : undefined,
    }),
  );

  return (
    <>
      <Edited edit={edit} label={`Where ${upload.dpa_file_name} goes`}>
        {(control) => (
          <Select
            {...control}
            name="destination"
            onChange={({ target: { value } }) => (value === PICK ? setPicking(true) : edit.save(value))}
          >
            <option value={stored}>{describeDestination(upload)}</option>
            {join && <option value="new">An entity of its own</option>}
            {stored !== 'proposed' && <option value="proposed">Match by name</option>}
            <option value={PICK}>Choose an entity…</option>
          </Select>
        )}
      </Edited>
      <VersionNote upload={upload} />
      {isPicking && (
        <JoinDialog fileName={upload.dpa_file_name} onChoose={edit.save} onClose={() => setPicking(false)} />
      )}
    </>
  );
}
