import { useState, type ReactElement } from 'react';
import { z } from 'zod';
import type { Access } from '#contract/users';
import { useWrite } from '#src/lib/queries';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { FormDialog } from '#src/ui/form-dialog';
import { AccessDialog } from './access-dialog';
import type { TaskProps } from './task-props';
import { DEFAULT_WAY, wayChoice, WayInField, WAYS } from './way-in-field';

const schema = z.object({ way: wayChoice });

export function ResetPasswordDialog({ user, confirmed, onClose }: TaskProps): ReactElement {
  const form = useSchemaForm(schema, { way: DEFAULT_WAY });
  const reset = useWrite('/api/users/reset_user_password');
  const [access, setAccess] = useState<Access>();
  const isInvited = user.waiting_for === 'invitation';

  if (access) return <AccessDialog user={user} access={access} onClose={onClose} />;
  return (
    <FormDialog
      staysOpen
      title={isInvited ? `Invite ${user.user_display_name} again` : `Reset the password of ${user.user_display_name}`}
      form={form}
      onSubmit={async ({ way }) =>
        setAccess(await confirmed(() => reset({ user_id_to_reset: user.user_id, ...WAYS[way] })))
      }
      submitLabel={isInvited ? 'Invite again' : 'Reset password'}
      onClose={onClose}
    >
      <p>
        {isInvited
          ? 'Their earlier invitation stops working.'
          : 'Their password stops working at once. They are logged out everywhere, and their API tokens end.'}
      </p>
      <WayInField />
    </FormDialog>
  );
}
