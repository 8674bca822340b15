import type { ReactElement } from 'react';
import { z } from 'zod';
import { email } from '#contract/fields';
import { useWrite } from '#src/lib/queries';
import { useSession } from '#src/lib/session';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { TextField } from '#src/ui/fields';
import { FormDialog } from '#src/ui/form-dialog';
import { toast } from '#src/ui/toast-store';
import { EndingTokens } from './ending-tokens';
import type { TaskProps } from './task-props';

const schema = z.object({ new_owner_email: email });

export function TransferDialog({ user, confirmed, onClose }: TaskProps): ReactElement {
  const form = useSchemaForm(schema, { new_owner_email: '' });
  const transfer = useWrite('/api/users/transfer_ownership');
  const ownId = useSession()?.user_id;
  const name = user.user_display_name;

  async function submit({ new_owner_email }: z.infer<typeof schema>): Promise<void> {
    await confirmed(() => transfer({ new_owner_id: user.user_id, new_owner_email }));
    toast(`${name} is now an owner, and you are an administrator`);
  }

  return (
    <FormDialog
      title={`Transfer ownership to ${name}?`}
      form={form}
      onSubmit={submit}
      submitLabel="Transfer ownership"
      onClose={onClose}
    >
      <p>They become an owner, and you become an administrator. Only an owner can undo this.</p>
      <EndingTokens userId={ownId} />
      <TextField
        name="new_owner_email"
        label="Type their address to confirm"
        hint={user.email}
        type="email"
        autoComplete="off"
      />
    </FormDialog>
  );
}
