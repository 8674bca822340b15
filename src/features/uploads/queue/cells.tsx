import type { KeyboardEvent, ReactElement } from 'react';
import { ROLE_LABELS, ROLES, type Role } from '#contract/rules/roles';
import type { Upload } from '#contract/uploads';
import { call } from '#src/lib/api';
import { Input, Select } from '#src/ui/controls';
import { Edited } from '../edited';
import { useEdit, type Edit } from '../use-edit';

const FUNCTIONS = '/api/upload_que/functions';

const updating = ({ upload_que_id }: Upload) => ({ upload_que_id, function: 'update' }) as const;

function onEscape({ revert }: Edit): (event: KeyboardEvent) => void {
  return ({ key }) => key === 'Escape' && revert();
}

export function NameCell({ upload }: { upload: Upload }): ReactElement {
  const edit = useEdit(upload.entity_name, (update_data, previous_data) =>
    call(FUNCTIONS, { ...updating(upload), field_to_update: 'entity_name', update_data, previous_data }),
  );
  return (
    <Edited edit={edit} label={`Other party in ${upload.dpa_file_name}`}>
      {(control) => (
        <Input
          {...control}
          name="party"
          autoComplete="off"
          onChange={({ target }) => edit.type(target.value)}
          onBlur={() => edit.save()}
          onKeyDown={onEscape(edit)}
        />
      )}
    </Edited>
  );
}

export function RoleCell({ upload }: { upload: Upload }): ReactElement {
  const edit = useEdit(upload.user_role, (role, seen) =>
    call(FUNCTIONS, {
      ...updating(upload),
      field_to_update: 'user_role',
      update_data: role as Role,
      previous_data: seen as Role | undefined,
    }),
  );
  return (
    <Edited edit={edit} label={`Role in ${upload.dpa_file_name}`}>
      {(control) => (
        <Select {...control} name="role" onChange={({ target }) => edit.save(target.value)}>
          {ROLES.map((role) => (
            <option key={role} value={role}>
              {ROLE_LABELS[role]}
            </option>
          ))}
        </Select>
      )}
    </Edited>
  );
}

export function DateCell({ upload }: { upload: Upload }): ReactElement {
  const edit = useEdit(upload.effective_date ?? '', (date, seen) =>
    call(FUNCTIONS, {
      ...updating(upload),
      field_to_update: 'effective_date',
      update_data: date || null,
      previous_data: seen === '' ? null : seen,
    }),
  );
  return (
    <Edited edit={edit} label={`Effective date of ${upload.dpa_file_name}`}>
      {(control) => (
        <Input
          {...control}
          name="date"
          type="date"
          max="9999-12-31"
          data-empty={control.value === '' || undefined}
          onChange={({ target }) => edit.type(target.value)}
          // Half a date reads as none, and must not be saved as none.
          onBlur={({ target }) => (target.validity.badInput ? edit.refuse('Enter the whole date') : edit.save())}
          onKeyDown={onEscape(edit)}
        />
      )}
    </Edited>
  );
}
