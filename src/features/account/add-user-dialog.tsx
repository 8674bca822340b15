import { useState, type ReactElement } from 'react';
import { newUser } from '#contract/account';
import type { Output } from '#contract/calls';
import { isGranted, USER_TYPES } from '#contract/rules/permissions';
import { useWrite } from '#src/lib/queries';
import { useSession } from '#src/lib/session';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { Button } from '#src/ui/button';
import { Input } from '#src/ui/controls';
import { Dialog } from '#src/ui/dialog';
import { RadioField, TextField } from '#src/ui/fields';
import { Form } from '#src/ui/form';
import { Columns } from '#src/ui/layout';
import { confirmDiscard } from '#src/ui/unsaved-changes';
import { USER_TYPE_WORDS } from './user-types';

export function AddUserDialog({ onClose }: { onClose: () => void }): ReactElement {
  const form = useSchemaForm(newUser, {
    new_user_first_name: '',
    new_user_last_name: '',
    new_user_email: '',
    new_user_type: 'user',
  });
  const add = useWrite('/api/users/new_user');
  const session = useSession();
  const [added, setAdded] = useState<Output<'/api/users/new_user'>>();
  const types = USER_TYPES.filter((type) => isGranted(session, type)).map((value) => ({
    value,
    ...USER_TYPE_WORDS[value],
  }));

  if (added) {
    return (
      <Dialog title={`${added.new_user_info.user_display_name} can now log in`} onClose={onClose}>
        <p>Give them this password. It is shown only now, and they must change it when they first log in.</p>
        <Input
          aria-label="First password"
          readOnly
          value={added.new_password ?? ''}
          onFocus={({ target }) => target.select()}
        />
        <Button onClick={onClose}>Done</Button>
      </Dialog>
    );
  }
  return (
    <Dialog title="Add a user" onClose={() => confirmDiscard((confirmed) => confirmed && onClose())}>
      <Form
        form={form}
        onSubmit={async (user) => setAdded(await add(user))}
        submitLabel="Add user"
        actions={<Button onClick={onClose}>Cancel</Button>}
      >
        <Columns>
          <TextField name="new_user_first_name" label="First name" autoComplete="off" />
          <TextField name="new_user_last_name" label="Last name" autoComplete="off" />
        </Columns>
        <TextField name="new_user_email" label="Email address" type="email" autoComplete="off" />
        <RadioField name="new_user_type" label="Type" options={types} />
      </Form>
    </Dialog>
  );
}
