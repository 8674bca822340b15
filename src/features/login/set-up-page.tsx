import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { newAccount, type NewAccount } from '#contract/auth';
import { publicCall } from '#src/lib/http';
import { sessionActor } from '#src/lib/session';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { NewPasswordField } from '#src/shared/new-password-field';
import { ButtonLink } from '#src/ui/button';
import { TextField } from '#src/ui/fields';
import { Form } from '#src/ui/form';
import { Columns } from '#src/ui/layout';
import { Door } from './door';

export function SetUpPage(): ReactElement {
  const token = useLocation().hash.slice(1);
  const form = useSchemaForm(newAccount, {});

  async function create(account: NewAccount): Promise<void> {
    sessionActor().send({ type: 'session.granted', session: await publicCall('/auth/setup', { ...account, token }) });
  }

  if (!token) {
    return (
      <Door
        title="Set up Proviso"
        caption="Open the whole link that Proviso printed when it started. If the account exists already, log in."
      >
        <ButtonLink to="/login">Log in</ButtonLink>
      </Door>
    );
  }
  return (
    <Door title="Set up Proviso" caption="Create your company’s account. You will be its owner.">
      <Form form={form} onSubmit={create} submitLabel="Create account" guarded={false}>
        <TextField
          name="account_name"
          label="Company name"
          hint="As your contracts give it, so that Proviso can tell your side."
          autoComplete="organization"
        />
        <Columns>
          <TextField name="first_name" label="First name" autoComplete="given-name" />
          <TextField name="last_name" label="Last name" autoComplete="family-name" />
        </Columns>
        <TextField name="email" label="Email address" type="email" autoComplete="username" />
        <NewPasswordField name="password" label="Password" />
      </Form>
    </Door>
  );
}
