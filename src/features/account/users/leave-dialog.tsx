import type { ReactElement } from 'react';
import { z } from 'zod';
import { call } from '#src/lib/api';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { FormDialog } from '#src/ui/form-dialog';
import { logOutForGood } from '../log-out-for-good';
import { EndingTokens } from './ending-tokens';
import { possibleSuccessors, SuccessorField } from './successor-field';
import type { TaskProps } from './task-props';

const schema = z.object({ hand_over_to: z.string() });

export function LeaveDialog({ user, users, confirmed, onClose }: TaskProps): ReactElement {
  const successors = possibleSuccessors({ user, users });
  const form = useSchemaForm(schema, { hand_over_to: successors[0]?.user_id });

  /** Not a mutation, which would read everything afresh as a user who is gone. */
  async function leave({ hand_over_to }: z.infer<typeof schema>): Promise<void> {
    await confirmed(() => call('/api/users/delete_user', { user_id_to_delete: user.user_id, hand_over_to }));
    await logOutForGood('You have left the account');
  }

  return (
    <FormDialog
      title="Leave the account?"
      form={form}
      onSubmit={leave}
      submitLabel="Hand over and leave"
      onClose={onClose}
    >
      <p>You lose access at once. Links that you gave out stop working. Your name stays on what you did.</p>
      <EndingTokens userId={user.user_id} />
      <SuccessorField successors={successors} />
    </FormDialog>
  );
}
