import { useSelector } from '@xstate/react';
import { lazy, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Link } from 'react-router-dom';
import type { Credentials } from '#contract/auth';
import { sessionActor } from '#src/lib/session';
import { TextField } from '#src/ui/fields';
import { Form } from '#src/ui/form';
import { Notice } from '#src/ui/notice';
import { toastStore } from '#src/ui/toast-store';
import { Arriving } from './arriving';
import { ConnectionNotice } from './connection-notice';
import { Door } from './door';
import { ProviderButtons } from './provider-buttons';

const UNKNOWN_USER_HELP =
  'Ask an administrator to add you. If you have a password, log in with it and link this account under Security.';

function logIn(credentials: Credentials): void {
  // "Please log in" has had its answer, and must not follow the user inside.
  toastStore.set(null);
  sessionActor().send({ type: 'login', credentials });
}

const CodeStep = lazy(async () => ({ default: (await import('./code-step')).CodeStep }));

export function LoginPage(): ReactElement {
  const needsCode = useSelector(sessionActor(), (state) => state.matches({ signedOut: { form: 'secondFactor' } }));
  const isArriving = useSelector(sessionActor(), (state) => state.hasTag('arriving'));
  if (isArriving) return <Arriving />;
  return needsCode ? <CodeStep /> : <FirstStep />;
}

function FirstStep(): ReactElement {
  const form = useForm<Credentials>({ shouldFocusError: false, reValidateMode: 'onSubmit' });
  const fault = useSelector(sessionActor(), ({ context }) => context.fault);
  const isSubmitting = useSelector(sessionActor(), (state) => state.matches({ signedOut: { form: 'submitting' } }));

  return (
    <Door title="Log in" caption="Use the address that your account was made with.">
      <ConnectionNotice />
      {fault && (
        <Notice tone="bad">
          <p>{fault.message}</p>
          {fault.status === 404 && <p>{UNKNOWN_USER_HELP}</p>}
        </Notice>
      )}
      <ProviderButtons />
      <Form form={form} onSubmit={logIn} submitLabel="Log in" busy={isSubmitting} guarded={false}>
        <TextField
          name="email"
          label="Email address"
          type="email"
          autoComplete="username"
          rules={{ required: 'Enter your email address' }}
        />
        <TextField
          name="password"
          label="Password"
          type="password"
          autoComplete="current-password"
          rules={{ required: 'Enter your password' }}
        />
      </Form>
      <Link to="/forgot-password">Forgot your password?</Link>
    </Door>
  );
}
