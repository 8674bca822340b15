import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { newApiToken, type NewApiToken } from '#contract/api-tokens';
import { call } from '#src/lib/api';
import { useRead } from '#src/lib/queries';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { useConfirmed } from '#src/shared/use-confirmed';
import { Button } from '#src/ui/button';
import { CopyField } from '#src/ui/copy-field';
import { Dialog } from '#src/ui/dialog';
import { optionsOf, SelectField, TextField } from '#src/ui/fields';
import { Form } from '#src/ui/form';
import { Row } from '#src/ui/layout';

const LIFETIMES = optionsOf({ 30: 'In 30 days', 90: 'In 90 days', 365: 'In a year', never: 'Never' });
const schema = newApiToken.extend({
  expires_in_days: z.string().transform((days) => (days === 'never' ? null : Number(days))),
});

export function NewTokenDialog({ onClose }: { onClose: () => void }): ReactElement {
  const form = useSchemaForm(schema, { name: '', expires_in_days: '90' });
  const create = useMutation({ mutationFn: (values: NewApiToken) => call('/api/api_tokens/new', values), gcTime: 0 });
  const { confirmed, prompt } = useConfirmed(useRead('/api/user/get_settings', {}).data?.sso_only ?? false);

  if (create.data) {
    return (
      <Dialog key="made" title="Copy your token" onClose={onClose}>
        <p>It is shown only now. Keep it as you would a password: whoever has it can act as you.</p>
        <CopyField label="API token" value={create.data.token} />
        <Row>
          <Button onClick={onClose}>Done</Button>
        </Row>
      </Dialog>
    );
  }
  return (
    <Dialog title="Create an API token" onClose={onClose}>
      <Form
        form={form}
        guarded={false}
        onSubmit={(values) => confirmed(() => create.mutateAsync(values))}
        submitLabel="Create token"
        actions={<Button onClick={onClose}>Cancel</Button>}
      >
        <TextField
          name="name"
          label="Name"
          hint="The audit log shows it beside all that the token does."
          autoComplete="off"
        />
        <SelectField name="expires_in_days" label="Expires" options={LIFETIMES} />
      </Form>
      {prompt}
    </Dialog>
  );
}
