import type { ReactElement } from 'react';
import { closing } from '#contract/leaving';
import { call } from '#src/lib/api';
import { unsentWork } from '#src/lib/outbox';
import { sessionActor } from '#src/lib/session';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { Button } from '#src/ui/button';
import { Dialog } from '#src/ui/dialog';
import { TextField } from '#src/ui/fields';
import { Form } from '#src/ui/form';
import { Notice } from '#src/ui/notice';
import { toast } from '#src/ui/toast-store';

/** Not a mutation, which would read everything afresh from an account that is gone. */
async function close(confirmation: { company_name: string }): Promise<void> {
  await call('/api/account/close', confirmation);
  await (await unsentWork()).discard();
  sessionActor().send({ type: 'logout' });
  toast('The account is closed');
}

export function CloseAccountDialog({ name, onClose }: { name: string; onClose: () => void }): ReactElement {
  const form = useSchemaForm(closing, { company_name: '' });
  return (
    <Dialog title="Close the account for good?" onClose={onClose}>
      <Notice tone="warning">
        <p>Every record and file is erased at once, for all users. Nobody can bring them back.</p>
      </Notice>
      <Form
        form={form}
        guarded={false}
        onSubmit={close}
        submitLabel="Close and erase"
        actions={<Button onClick={onClose}>Keep the account</Button>}
      >
        <TextField
          name="company_name"
          label="Company name"
          hint={`Type “${name}” to confirm.`}
          autoComplete="off"
          spellCheck={false}
        />
      </Form>
    </Dialog>
  );
}
