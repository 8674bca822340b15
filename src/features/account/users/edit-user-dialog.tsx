import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { isAtLeast } from '#contract/rules/permissions';
import { userDetails } from '#contract/users';
import { useWrite } from '#src/lib/queries';
import { amendSession, useSession } from '#src/lib/session';
import { useEdits } from '#src/lib/use-edits';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { RadioField, TextField } from '#src/ui/fields';
import { FormDialog } from '#src/ui/form-dialog';
import { Columns } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';
import { toast } from '#src/ui/toast-store';
import { grantableTypes, isOnlyOwner } from '../user-types';
import { AddressField } from './address-field';
import { possibleSuccessors, SuccessorField } from './successor-field';
import type { TaskProps } from './task-props';

const schema = userDetails.extend({ hand_over_to: z.string().optional(), current_password: z.string() });

export function EditUserDialog({ user, users, confirmed, onClose }: TaskProps): ReactElement {
  const session = useSession();
  const isSelf = user.user_id === session?.user_id;
  const successors = possibleSuccessors({ user, users });
  const stored = { first_name: user.first_name, last_name: user.last_name, email: user.email, type: user.type };
  const form = useSchemaForm(schema, {
    ...stored,
    hand_over_to: isSelf ? successors[0]?.user_id : session?.user_id,
    current_password: '',
  });
  const edits = useEdits(stored);
  const update = useWrite('/api/users/update_user');

  const [type, email] = useWatch({ control: form.control, name: ['type', 'email'] });
  const isMoved = email.trim().toLowerCase() !== user.email.toLowerCase();
  const isHandingOver = type === 'read_only' && user.type !== 'read_only';

  async function save({ hand_over_to, current_password, ...details }: z.infer<typeof schema>): Promise<void> {
    const rest = { user_id_to_update: user.user_id, current_password, ...(isHandingOver && { hand_over_to }) };
    await edits.save(details, async (update_data, previous_data) => {
      const { user_info } = await confirmed(() => update({ ...rest, update_data, previous_data }));
      if (isSelf) amendSession({ user_display_name: user_info.user_display_name });
    });
    toast('User saved');
  }

  return (
    <FormDialog
      title={`Edit ${user.user_display_name}`}
      form={form}
      onSubmit={save}
      submitLabel="Save"
      onClose={onClose}
    >
      <Columns>
        <TextField name="first_name" label="First name" autoComplete="off" />
        <TextField name="last_name" label="Last name" autoComplete="off" />
      </Columns>
      <AddressField name="email" own={user.email} />
      {isSelf && isMoved && (
        <TextField
          name="current_password"
          label="Your current password"
          type="password"
          autoComplete="current-password"
        />
      )}
      {isOnlyOwner(user, users) ? (
        <Notice tone="neutral">
          You are the only owner. To step down or leave, first transfer ownership to a colleague.
        </Notice>
      ) : (
        <RadioField name="type" label="Type" options={grantableTypes(session)} />
      )}
      {isHandingOver && <SuccessorField successors={successors} />}
      {user.link_expires && (isMoved || type !== user.type) ? (
        <Notice tone="warning">Their link will stop working. Give them a new one after saving.</Notice>
      ) : (
        !isSelf &&
        (isMoved || !isAtLeast(type, user.type)) && (
          <Notice tone="warning">They will be logged out everywhere, and their API tokens will end.</Notice>
        )
      )}
    </FormDialog>
  );
}
