import { useState, type ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import type { z } from 'zod';
import type { Output } from '#contract/calls';
import { MIN_PASSWORD_LENGTH } from '#contract/rules/limits';
import { newUser } from '#contract/users';
import { installation } from '#src/lib/installation';
import { useWrite } from '#src/lib/queries';
import { useSession } from '#src/lib/session';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { RadioField, TextField } from '#src/ui/fields';
import { FormDialog } from '#src/ui/form-dialog';
import { Columns } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';
import { grantableTypes } from '../user-types';
import { AccessDialog } from './access-dialog';
import { AddressField } from './address-field';
import type { TaskProps } from './task-props';
import { DEFAULT_WAY, wayChoice, WayInField, WAYS } from './way-in-field';

const schema = newUser.extend({ way: wayChoice });
type Added = Output<'/api/users/new_user'>;

function PasswordField(): ReactElement | null {
  if (useWatch({ name: 'way' }) !== 'password') return null;
  return (
    <TextField
      name="new_password"
      label="Password"
      hint={`At least ${MIN_PASSWORD_LENGTH} characters. Leave it empty for a temporary one that they must change.`}
      type="password"
      autoComplete="new-password"
      rules={{ shouldUnregister: true }}
    />
  );
}

interface Props extends Pick<TaskProps, 'confirmed' | 'onClose'> {
  isSsoOnly: boolean;
}

export function AddUserDialog({ isSsoOnly, confirmed, onClose }: Props): ReactElement {
  const form = useSchemaForm(schema, {
    new_user_first_name: '',
    new_user_last_name: '',
    new_user_email: '',
    new_user_type: 'user',
    way: DEFAULT_WAY,
  });
  const add = useWrite('/api/users/new_user');
  const types = grantableTypes(useSession());
  const [added, setAdded] = useState<Added>();

  if (added) return <AccessDialog user={added.new_user_info} access={added} onClose={onClose} />;
  const save = async ({ way, ...user }: z.infer<typeof schema>): Promise<void> =>
    setAdded(await confirmed(() => add({ ...user, ...WAYS[way] })));
  return (
    <FormDialog staysOpen title="Add a user" form={form} onSubmit={save} submitLabel="Add user" onClose={onClose}>
      <Columns>
        <TextField name="new_user_first_name" label="First name" autoComplete="off" />
        <TextField name="new_user_last_name" label="Last name" autoComplete="off" />
      </Columns>
      <AddressField name="new_user_email" />
      <RadioField name="new_user_type" label="Type" options={types} />
      {isSsoOnly ? (
        <Notice tone="neutral">
          This account is SSO-only, so they log in with Google or Microsoft.
          {installation.hasMailServer && ' Proviso will tell them by email.'}
        </Notice>
      ) : (
        <WayInField />
      )}
      <PasswordField />
    </FormDialog>
  );
}
