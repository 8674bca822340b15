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
import { toast } from '#src/ui/toast-store';

const PATH = '/auth/confirm_password';

type Change = () => Promise<unknown>;
export type Confirmed = (change: Change) => void;

function ConfirmDialog(props: { isSsoOnly: boolean; onConfirmed: () => void; onClose: () => void }): ReactElement {
  const form = useSchemaForm(securityCalls[PATH].input, { password: '' });
  const confirmPassword = useWrite(PATH);
  const logInAgain = <Button onClick={() => sessionActor().send({ type: 'logout' })}>Log in again</Button>;
  return (
    <Dialog title="Confirm that it is you" onClose={props.onClose}>
      <p>You logged in a while ago, and this changes who can get in.</p>
      {props.isSsoOnly ? (
        logInAgain
      ) : (
        <Form
          form={form}
          onSubmit={(values) => confirmPassword(values).then(props.onConfirmed)}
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

/** Makes a change. If the server first wants proof of who is asking, `prompt` gets it and the change is made again. */
export function useConfirmed(isSsoOnly: boolean): { confirmed: Confirmed; prompt: ReactNode } {
  const [waiting, setWaiting] = useState<{ change: Change }>();

  function confirmed(change: Change): void {
    setWaiting(undefined);
    change().catch((error: Error) => {
      if (error instanceof ApiError && error.details.code === 'confirmation_required') setWaiting({ change });
      else toast(error.message, 'warning');
    });
  }

  const prompt = waiting && (
    <ConfirmDialog
      isSsoOnly={isSsoOnly}
      onConfirmed={() => confirmed(waiting.change)}
      onClose={() => setWaiting(undefined)}
    />
  );
  return { confirmed, prompt };
}
