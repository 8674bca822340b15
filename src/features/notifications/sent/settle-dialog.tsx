import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { calendarDate, lines } from '#contract/fields';
import type { Notification } from '#contract/notifications';
import type { NamedEntity } from '#contract/notifications-recipients';
import type { EmailRecord } from '#contract/notifications-sent';
import { EXEMPT } from '#contract/rules/go-live';
import { call } from '#src/lib/api';
import { today } from '#src/lib/format';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { RadioField, TextAreaField, TextField } from '#src/ui/fields';
import { FormDialog } from '#src/ui/form-dialog';
import { Muted } from '#src/ui/layout';
import { hasGoLive } from '../go-live/use-go-live';
import { useLifecycle } from '../lifecycle';

const schema = z.object({
  outcome: z.enum(['withdrawn', 'exempt']),
  answered_on: calendarDate,
  reason: lines().min(1, 'Say what was agreed, and with whom'),
});

const OUTCOMES = [
  { value: 'withdrawn', label: 'They withdrew it, and agree' },
  {
    value: 'exempt',
    label: 'The sub-processor will get none of their data',
    hint: 'Also if their contract ends first',
  },
];

interface Props {
  notification: Notification;
  email: EmailRecord & NamedEntity;
  onClose: () => void;
}

export function SettleDialog({ notification, email, onClose }: Props): ReactElement {
  const { submit } = useLifecycle();
  const { email_id, entity_id, entity_name, response_reason } = email;
  const form = useSchemaForm(schema, { outcome: 'withdrawn', answered_on: today(), reason: '' });
  const isWithdrawn = useWatch({ control: form.control, name: 'outcome' }) === 'withdrawn';

  function settle({ outcome, answered_on, reason }: z.output<typeof schema>): Promise<unknown> {
    const { notification_id } = notification;
    return outcome === 'exempt'
      ? call('/api/notification/set_terms', { notification_id, entity_ids: [entity_id], terms: EXEMPT, reason })
      : call('/api/notification/record_answer', { email_id, response: 'agreed', answered_on, reason });
  }

  return (
    <FormDialog
      title="Settle the objection"
      form={form}
      submitLabel="Record"
      onSubmit={(values) => submit('save', () => settle(values))}
      onClose={onClose}
    >
      <Muted>
        {entity_name} objected{response_reason ? `: “${response_reason}”` : ', and gave no reason.'}
      </Muted>
      <RadioField
        name="outcome"
        label="How it ended"
        options={hasGoLive(notification) ? OUTCOMES : OUTCOMES.slice(0, 1)}
      />
      {isWithdrawn && <TextField name="answered_on" type="date" max={today()} label="Date of the withdrawal" />}
      <TextAreaField name="reason" label="What was agreed, and with whom" hint="The objection stays on record." />
    </FormDialog>
  );
}
