import type { ReactElement } from 'react';
import { sentCalls, type EmailRecord } from '#contract/notifications-sent';
import { call } from '#src/lib/api';
import { today } from '#src/lib/format';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { addressOf } from '#src/shared/email-state';
import { RadioField, TextAreaField, TextField } from '#src/ui/fields';
import { FormDialog } from '#src/ui/form-dialog';
import { Muted } from '#src/ui/layout';
import { useLifecycle } from '../lifecycle';

const RECORD = '/api/notification/record_answer';

const OPTIONS = [
  { value: 'confirmed', label: 'Confirmed receipt', hint: 'This is not agreement' },
  { value: 'agreed', label: 'Agreed, or withdrew an objection' },
  { value: 'objected', label: 'Objected' },
];

export function AnswerDialog({ email, onClose }: { email: EmailRecord; onClose: () => void }): ReactElement {
  const { submit } = useLifecycle();
  const form = useSchemaForm(sentCalls[RECORD].input, {
    email_id: email.email_id,
    response: 'confirmed',
    answered_on: today(),
    reason: '',
  });
  return (
    <FormDialog
      title="Record an answer"
      form={form}
      submitLabel="Record"
      onSubmit={(answer) => submit('save', () => call(RECORD, answer))}
      onClose={onClose}
    >
      <Muted>From {addressOf(email)}, by reply, letter or other means. The record will name you.</Muted>
      <RadioField name="response" label="Answer" options={OPTIONS} />
      <TextField name="answered_on" type="date" max={today()} label="Date of the answer" />
      <TextAreaField name="reason" label="How it came, and what it said" />
    </FormDialog>
  );
}
