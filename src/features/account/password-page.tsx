import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { authCalls } from '#contract/auth';
import type { Input } from '#contract/calls';
import { useRead, useWrite } from '#src/lib/queries';
import { amendSession, useSession } from '#src/lib/session';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { NewPasswordField } from '#src/shared/new-password-field';
import { TextField } from '#src/ui/fields';
import { Form } from '#src/ui/form';
import { Card } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';
import { toast } from '#src/ui/toast-store';

const PATH = '/auth/change_password';

export function PasswordPage(): ReactElement {
  const form = useSchemaForm(authCalls[PATH].input, { current_password: '', new_password: '' });
  const change = useWrite(PATH);
  const isRequired = useSession()?.must_change_password;
  const isSsoOnly = useRead('/api/user/get_settings', {}, { enabled: !isRequired }).data?.sso_only;
  const navigate = useNavigate();

  async function save(passwords: Input<typeof PATH>): Promise<void> {
    await change(passwords);
    form.reset();
    toast('Password changed. Your other sessions have ended.');
    if (!isRequired) return;
    amendSession({ must_change_password: false });
    await navigate('/');
  }

  if (isSsoOnly)
    return (
      <Notice tone="neutral">Your company logs in with Google or Microsoft, so you have no password to change.</Notice>
    );
  return (
    <Card $padded>
      <Form form={form} onSubmit={save} submitLabel="Change password" guarded={false}>
        {isRequired && (
          <Notice tone="warning">Your password was made for you. Choose your own before you go on.</Notice>
        )}
        <TextField name="current_password" label="Current password" type="password" autoComplete="current-password" />
        <NewPasswordField />
      </Form>
    </Card>
  );
}
