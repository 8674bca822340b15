import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import { z } from 'zod';
import type { Output } from '#contract/calls';
import { newPassword } from '#contract/fields';
import { ApiError, publicCall } from '#src/lib/http';
import { sessionActor, useSession } from '#src/lib/session';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { NewPasswordField } from '#src/shared/new-password-field';
import { Button, ButtonLink } from '#src/ui/button';
import { TextField } from '#src/ui/fields';
import { Form } from '#src/ui/form';
import { Loaded } from '#src/ui/loaded';
import { Door } from './door';

const CHECK = '/auth/check_password_link';
const schema = z.object({ email: z.string(), new_password: newPassword });

function PasswordForm({ token, link }: { token: string; link: Output<typeof CHECK> }): ReactElement {
  const form = useSchemaForm(schema, { email: link.email, new_password: '' });
  const navigate = useNavigate();

  async function save({ new_password }: z.infer<typeof schema>): Promise<void> {
    await publicCall('/auth/set_password', { token, new_password });
    // An ordinary login, which asks for the second factor if there is one.
    sessionActor().send({ type: 'login', credentials: { email: link.email, password: new_password } });
    await navigate('/login', { replace: true });
  }

  return (
    <Form form={form} onSubmit={save} submitLabel="Save and log in" guarded={false}>
      <TextField name="email" label="Email address" type="email" autoComplete="username" readOnly />
      <NewPasswordField />
    </Form>
  );
}

function OpenedLink({ token }: { token: string }): ReactElement {
  const query = useQuery({
    queryKey: [CHECK, token],
    queryFn: () => publicCall(CHECK, { token }),
    staleTime: 'static',
  });
  const { data, error } = query;

  if (error instanceof ApiError && error.details.code) {
    return (
      <Door title="This link cannot be used" caption={error.message}>
        <ButtonLink to="/login">Log in</ButtonLink>
        {error.details.code !== 'sso_only' && <Link to="/forgot-password">Ask for a new link</Link>}
      </Door>
    );
  }
  const isInvitation = data?.purpose === 'invitation';
  return (
    <Door
      title={isInvitation ? `Join ${data.account_name}` : 'Choose a password'}
      caption={isInvitation ? 'Choose a password to accept the invitation.' : 'This logs you out on other devices.'}
    >
      <Loaded query={query}>{(link) => <PasswordForm token={token} link={link} />}</Loaded>
    </Door>
  );
}

export function SetPasswordPage(): ReactElement {
  const token = useLocation().hash.slice(1);
  const session = useSession();
  if (!session) return <OpenedLink key={token} token={token} />;
  return (
    <Door title="Log out to use this link" caption={`You are logged in as ${session.user_display_name}.`}>
      <p>If the link is for somebody else, pass it on. Opening it has not used it up.</p>
      <Button onClick={() => sessionActor().send({ type: 'logout' })}>Log out and go on</Button>
      <Link to="/">Back to Proviso</Link>
    </Door>
  );
}
