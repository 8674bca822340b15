import { useState, type ReactElement, type ReactNode } from 'react';
import { securityCalls } from '#contract/security';
import { ApiError } from '#src/lib/http';
import { useWrite } from '#src/lib/queries';
import { sessionActor } from '#src/lib/session';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { Button } from '#src/ui/button';
import { Dialog } from '#src/ui/dialog';
import { TextField } from '#src/ui/fields';
import { Form } from '#src/ui/form';

const PATH = '/auth/confirm_password';

export type Confirmed = <Result>(change: () => Promise<Result>) => Promise<Result>;

interface Props {
  isSsoOnly: boolean;
  onConfirmed: () => void;
  onClose: () => void;
}

function ConfirmDialog({ isSsoOnly, onConfirmed, onClose }: Props): ReactElement {
  const form = useSchemaForm(securityCalls[PATH].input, { password: '' });
  const confirmPassword = useWrite(PATH);
  const logInAgain = <Button onClick={() => sessionActor().send({ type: 'logout' })}>Log in again</Button>;
  return (
    <Dialog title="Confirm that it is you" onClose={onClose}>
      <p>You logged in a while ago, and this changes who can get in.</p>
      {isSsoOnly ? (
        logInAgain
      ) : (
        <Form
          form={form}
          onSubmit={(values) => confirmPassword(values).then(onConfirmed)}
          submitLabel="Confirm"
          actions={logInAgain}
          guarded={false}
        >
          <TextField name="password" label="Password" type="password" autoComplete="current-password" />
        </Form>
      )}
    </Dialog>
  );
}

const wantsProof = (error: unknown): boolean =>
  error instanceof ApiError && error.details.code === 'confirmation_required';

/**
 * Makes a change. If the server first wants proof of who is asking, `prompt` gets it and the change is made again.
 * Closing the prompt leaves the server's refusal standing.
 */
export function useConfirmed(isSsoOnly: boolean): { confirmed: Confirmed; prompt: ReactNode } {
  const [waiting, setWaiting] = useState<{ answer: (isProven: boolean) => void }>();

  async function confirmed<Result>(change: () => Promise<Result>): Promise<Result> {
    try {
      return await change();
    } catch (error) {
      if (!wantsProof(error)) throw error;
      const isProven = await new Promise<boolean>((answer) => setWaiting({ answer }));
      setWaiting(undefined);
      if (!isProven) throw error;
      return change();
    }
  }

  const prompt = waiting && (
    <ConfirmDialog
      isSsoOnly={isSsoOnly}
      onConfirmed={() => waiting.answer(true)}
      onClose={() => waiting.answer(false)}
    />
  );
  return { confirmed, prompt };
}
