import type { ReactElement } from 'react';
import type { ListedUser } from '#contract/users';
import { SelectField } from '#src/ui/fields';
import type { TaskProps } from './task-props';

export function possibleSuccessors({ user, users }: Omit<TaskProps, 'onClose'>): ListedUser[] {
  return users.filter(({ user_id, type }) => user_id !== user.user_id && type !== 'read_only');
}

export function SuccessorField({ successors }: { successors: ListedUser[] }): ReactElement {
  return (
    <SelectField
      name="hand_over_to"
      label="Hand their work over to"
      hint="Their action items, and the assessments that they are named to approve."
      options={successors.map(({ user_id, user_display_name, email }) => ({
        value: user_id,
        label: `${user_display_name} (${email})`,
      }))}
    />
  );
}
