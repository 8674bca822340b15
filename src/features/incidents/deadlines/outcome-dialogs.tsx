import { useState, type ReactElement, type ReactNode } from 'react';
import { useWatch, type FieldValues, type UseFormReturn } from 'react-hook-form';
import type { Input } from '#contract/calls';
import { notNotifiedOutcome, toldOutcome, type Duty, type Outcome } from '#contract/incident-duties';
import type { Party } from '#contract/rules/incident-parts';
import { instantAt, wallClock } from '#contract/rules/time-zones';
import { explainConflict } from '#src/lib/conflict';
import { useWrite } from '#src/lib/queries';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { TextAreaField } from '#src/ui/fields';
import { FormDialog } from '#src/ui/form-dialog';
import { clockTime, TimeField, zoneName } from '../forms/time-fields';
import { useKeptForm } from '../forms/use-kept-form';
import { useIncident } from '../use-incident';

const RECORD = '/api/incident/record_outcome';

/** Whom an outcome is about. */
export interface Subject {
  name: string;
  target: { party: Party } | { party: 'remaining_customers' } | { party: 'customer'; entity_id: string };
  duty: Pick<Duty, 'due_at' | 'outcome'>;
  /** When the law allows no notice. */
  grounds: string;
}

interface Props {
  subject: Subject;
  onClose: () => void;
}

function useRecord({ target, duty }: Subject): (outcome: Input<typeof RECORD>['outcome']) => Promise<unknown> {
  const { incident_id } = useIncident();
  const [seen, setSeen] = useState<string | null | undefined>(duty.outcome?.recorded_at ?? null);
  const record = useWrite(RECORD);
  return (outcome) =>
    record({ incident_id, ...target, outcome, previous_data: seen }).catch(explainConflict(() => setSeen(undefined)));
}

/** The form is kept in the browser until its dialog is closed. */
function useKeptDialog<Values extends FieldValues, Parsed>(
  kind: Outcome['kind'],
  form: UseFormReturn<Values, unknown, Parsed>,
  { subject, onClose }: Props,
): { notice: ReactNode; close: () => void } {
  const topic = ['incident', useIncident().incident_id, ...Object.values(subject.target), kind].join('/');
  const { notice, forget } = useKeptForm(topic, form);
  return { notice, close: () => void forget().then(onClose) };
}

const toldValues = toldOutcome.extend({ at: clockTime });

export function ToldDialog({ subject, onClose }: Props): ReactElement {
  const { time_zone } = useIncident();
  const { due_at, outcome } = subject.duty;
  const [earlier] = useState(() => (outcome?.kind === 'told' ? outcome : { at: Date.now(), how: '', late_reason: '' }));
  const form = useSchemaForm(toldValues, { ...earlier, kind: 'told', at: wallClock(earlier.at, time_zone) });
  const clock = clockTime.safeParse(useWatch({ control: form.control, name: 'at' })).data;
  const isLate = due_at !== null && clock !== undefined && instantAt(clock, time_zone) > due_at;
  const record = useRecord(subject);
  const { notice, close } = useKeptDialog('told', form, { subject, onClose });
  return (
    <FormDialog
      title={`Record as told: ${subject.name}`}
      form={form}
      submitLabel="Record"
      onSubmit={(values) => record({ ...values, at: instantAt(values.at, time_zone) })}
      onClose={close}
    >
      {notice}
      <TimeField name="at" label="When" hint={`${zoneName(time_zone)} time`} />
      <TextAreaField name="how" label="How, and to whom" hint="Such as a call or a web form, with any reference." />
      {(isLate || earlier.late_reason !== '') && (
        <TextAreaField
          name="late_reason"
          label="Reasons for the delay"
          hint={isLate && 'This is after the deadline.'}
        />
      )}
    </FormDialog>
  );
}

export function NotNotifiedDialog({ subject, onClose }: Props): ReactElement {
  const { outcome } = subject.duty;
  const reason = outcome?.kind === 'not_notified' ? outcome.reason : '';
  const form = useSchemaForm(notNotifiedOutcome, { kind: 'not_notified', reason });
  const { notice, close } = useKeptDialog('not_notified', form, { subject, onClose });
  return (
    <FormDialog
      title={`Decide not to notify: ${subject.name}`}
      form={form}
      submitLabel="Record"
      onSubmit={useRecord(subject)}
      onClose={close}
    >
      {notice}
      <TextAreaField name="reason" label="Reason" hint={subject.grounds} rows={4} />
    </FormDialog>
  );
}
