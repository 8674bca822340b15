import type { ReactElement } from 'react';
import { z } from 'zod';
import { useWrite } from '#src/lib/queries';
import { useSession } from '#src/lib/session';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { FormDialog } from '#src/ui/form-dialog';
import { toast } from '#src/ui/toast-store';
import { EndingTokens } from './ending-tokens';
import { possibleSuccessors, SuccessorField } from './successor-field';
import type { TaskProps } from './task-props';

const schema = z.object({ hand_over_to: z.string() });

export function RemoveUserDialog({ user, users, confirmed, onClose }: TaskProps): ReactElement {
  const form = useSchemaForm(schema, { hand_over_to: useSession()?.user_id });
  const remove = useWrite('/api/users/delete_user');
  const name = user.user_display_name;

  async function submit({ hand_over_to }: z.infer<typeof schema>): Promise<void> {
    await confirmed(() => remove({ user_id_to_delete: user.user_id, hand_over_to }));
    toast(`${name} has been removed`);
  }

  return (
    <FormDialog title={`Remove ${name}?`} form={form} onSubmit={submit} submitLabel="Remove user" onClose={onClose}>
      <p>
        They lose access at once. Their name stays on what they did, and <strong>{user.email}</strong> can be invited
        again.
      </p>
      <EndingTokens userId={user.user_id} />
      {user.type !== 'read_only' && <SuccessorField successors={possibleSuccessors({ user, users })} />}
    </FormDialog>
  );
}
