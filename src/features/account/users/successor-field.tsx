import type { ReactElement } from 'react';
import type { ListedUser } from '#contract/users';
import { SelectField } from '#src/ui/fields';
import type { TaskProps } from './task-props';

/** Owners come first. */
export function possibleSuccessors({ user, users }: Pick<TaskProps, 'user' | 'users'>): ListedUser[] {
  return users
    .filter(({ user_id, type }) => user_id !== user.user_id && type !== 'read_only')
    .toSorted((a, b) => Number(b.type === 'owner') - Number(a.type === 'owner'));
}

export function SuccessorField({ successors }: { successors: ListedUser[] }): ReactElement {
  return (
    <SelectField
      name="hand_over_to"
      label="Hand the work over to"
      hint="Action items, and assessments to approve."
      options={successors.map(({ user_id, user_display_name, email }) => ({
        value: user_id,
        label: `${user_display_name} (${email})`,
      }))}
    />
  );
}
