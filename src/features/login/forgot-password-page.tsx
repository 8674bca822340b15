import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { z } from 'zod';
import { email } from '#contract/fields';
import { LINK_LIFETIMES } from '#contract/rules/password-links';
import { publicCall } from '#src/lib/http';
import { installation } from '#src/lib/installation';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { TextField } from '#src/ui/fields';
import { Form } from '#src/ui/form';
import { Muted } from '#src/ui/layout';
import { Door } from './door';

const TITLE = 'Forgot your password?';
const schema = z.object({ email });
const back = <Link to="/login">Back to log in</Link>;

export function ForgotPasswordPage(): ReactElement {
  const form = useSchemaForm(schema, { email: '' });
  const [askedFor, setAskedFor] = useState<string>();

  async function ask(input: z.infer<typeof schema>): Promise<void> {
    await publicCall('/auth/forgot_password', input);
    setAskedFor(input.email);
  }

  if (!installation.hasMailServer) {
    return (
      <Door title={TITLE} caption="Proviso has no mail server here, so it cannot send you a link.">
        <p>Ask an administrator to reset your password. They get a link to pass on to you.</p>
        <Muted>
          If you are the only owner, whoever runs the server can use <code>proviso recover-owner</code>.
        </Muted>
        {back}
      </Door>
    );
  }
  if (askedFor) {
    return (
      <Door title="Check your email" caption={`A link works once, for ${LINK_LIFETIMES.forgotten.inWords}.`}>
        <p role="alert">
          If <strong>{askedFor}</strong> logs in here with a password, a link is on its way.
        </p>
        <Muted>If nothing comes within five minutes, look in your spam folder, or ask an administrator.</Muted>
        {back}
      </Door>
    );
  }
  return (
    <Door title={TITLE} caption="Proviso will email you a link to choose a new one.">
      <Form form={form} onSubmit={ask} submitLabel="Email me a link" guarded={false}>
        <TextField name="email" label="Email address" type="email" autoComplete="username" />
      </Form>
      {back}
    </Door>
  );
}
