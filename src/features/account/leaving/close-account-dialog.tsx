import type { ReactElement } from 'react';
import { closing } from '#contract/leaving';
import { fold } from '#contract/rules/fold';
import { call } from '#src/lib/api';
import { useRead } from '#src/lib/queries';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { useConfirmed } from '#src/shared/use-confirmed';
import { Button } from '#src/ui/button';
import { Dialog } from '#src/ui/dialog';
import { TextField } from '#src/ui/fields';
import { Form } from '#src/ui/form';
import { Notice } from '#src/ui/notice';
import { logOutForGood } from '../log-out-for-good';

/** Not a mutation, which would read everything afresh from an account that is gone. */
async function close(confirmation: { company_name: string }): Promise<void> {
  await call('/api/account/close', confirmation);
  await logOutForGood('The account is closed');
}

export function CloseAccountDialog({ name, onClose }: { name: string; onClose: () => void }): ReactElement {
  const schema = closing.refine(({ company_name }) => fold(company_name) === fold(name), {
    path: ['company_name'],
    error: 'This is not the company’s name',
  });
  const form = useSchemaForm(schema, { company_name: '' });
  const { confirmed, prompt } = useConfirmed(useRead('/api/user/get_settings', {}).data?.sso_only ?? false);

  return (
    <Dialog title="Close the account for good?" onClose={onClose}>
      <Notice tone="warning">
        <p>Every record and file is erased at once, for all users. Nobody can bring them back.</p>
      </Notice>
      <Form
        form={form}
        guarded={false}
        onSubmit={(confirmation) => confirmed(() => close(confirmation))}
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
      {prompt}
    </Dialog>
  );
}
