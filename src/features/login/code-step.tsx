import { useSelector } from '@xstate/react';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import type { OneTimeCode } from '#contract/two-factor';
import { sessionActor } from '#src/lib/session';
import { Button } from '#src/ui/button';
import { Form } from '#src/ui/form';
import { Muted, Row } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';
import { CodeField } from './code-field';
import { Door } from './door';

export function CodeStep(): ReactElement {
  const form = useForm<OneTimeCode>({ shouldFocusError: false, reValidateMode: 'onSubmit' });
  const [isRecovery, setRecovery] = useState(false);
  const fault = useSelector(sessionActor(), ({ context }) => context.fault);
  const isChecking = useSelector(sessionActor(), (state) =>
    state.matches({ signedOut: { form: { secondFactor: 'checking' } } }),
  );

  return (
    <Door
      title="Two-factor sign-in"
      caption={
        isRecovery
          ? 'Enter one of the recovery codes that you saved.'
          : 'Enter the six digits that your authenticator app shows for Proviso.'
      }
    >
      {fault && <Notice tone="bad">{fault.message}</Notice>}
      <Form
        form={form}
        onSubmit={({ code }) => sessionActor().send({ type: 'code.entered', code })}
        submitLabel="Continue"
        busy={isChecking}
        guarded={false}
      >
        <CodeField isRecovery={isRecovery} />
      </Form>
      {isRecovery && <Muted>If you have lost them too, an administrator can reset your two-factor sign-in.</Muted>}
      <Row $spread>
        <Button $small onClick={() => setRecovery(!isRecovery)}>
          {isRecovery ? 'Use the app' : 'Use a recovery code'}
        </Button>
        <Button $small onClick={() => sessionActor().send({ type: 'code.cancelled' })}>
          Back to login
        </Button>
      </Row>
    </Door>
  );
}
