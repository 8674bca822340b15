import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { lines } from '#contract/fields';
import { period } from '#contract/findings';
import type { EntityClearance } from '#contract/notifications-sent';
import { EXEMPT } from '#contract/rules/go-live';
import { call } from '#src/lib/api';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { PeriodFields, periodValues } from '#src/shared/period-fields';
import { CheckboxGroup, optionsOf, RadioField, TextAreaField } from '#src/ui/fields';
import { FormDialog } from '#src/ui/form-dialog';
import { useLifecycle } from '../lifecycle';

const typedPeriod = z
  .object({
    amount: z.string().regex(/^([1-9]\d{0,3})?$/, 'Enter a whole number above zero, or nothing'),
    unit: period.shape.unit,
  })
  .transform(({ amount, unit }) => (amount ? { amount: Number(amount), unit } : null));

const schema = z.object({
  entity_ids: z.array(z.string()).min(1, 'Tick the customers who have these terms'),
  kind: z.enum(['notice', 'consent', 'exempt', 'contract']),
  notice: typedPeriod,
  objection: typedPeriod,
  receipt: typedPeriod,
  reason: lines().min(1, 'Say what this rests on'),
});

const KINDS = {
  notice: 'Notice, with a right to object',
  consent: 'Express consent',
  exempt: 'Nothing: it will get none of their data',
  contract: 'As read from the contract',
};
const PERIODS = { notice: 'Notice period', objection: 'Objection period', receipt: 'Deemed received after' };

interface Props {
  notificationId: string;
  /** The form starts from the terms of the first. Of several, any can be left out. */
  entities: [EntityClearance, ...EntityClearance[]];
  onClose: () => void;
}

export function TermsDialog({ notificationId, entities, onClose }: Props): ReactElement {
  const { submit } = useLifecycle();
  const [{ entity_name, terms }] = entities;
  const isSeveral = entities.length > 1;
  const form = useSchemaForm(schema, {
    entity_ids: entities.map(({ entity_id }) => entity_id),
    kind: terms.kind === 'unknown' ? 'notice' : terms.kind,
    notice: periodValues(terms.notice),
    objection: periodValues(terms.objection),
    receipt: periodValues(terms.receipt),
    reason: '',
  });

  const hasPeriods = ['notice', 'consent'].includes(useWatch({ control: form.control, name: 'kind' }));

  function save({ entity_ids, kind, reason, ...periods }: z.output<typeof schema>): Promise<void> {
    const stated = kind === 'contract' ? null : { kind, ...periods, ...(kind === 'exempt' && EXEMPT) };
    const input = { notification_id: notificationId, entity_ids, terms: stated, reason };
    return submit('save', () => call('/api/notification/set_terms', input));
  }

  return (
    <FormDialog
      title={`Terms of ${isSeveral ? 'several customers' : entity_name}`}
      form={form}
      submitLabel="Save"
      onSubmit={save}
      onClose={onClose}
    >
      <RadioField name="kind" label="A new sub-processor needs" options={optionsOf(KINDS)} />
      {hasPeriods &&
        Object.entries(PERIODS).map(([name, label]) => (
          <PeriodFields key={name} name={name} label={label} inputMode="numeric" />
        ))}
      <TextAreaField
        name="reason"
        label={hasPeriods ? 'Where these terms stand' : 'Reason'}
        hint="This holds for this notice only."
        rows={2}
      />
      {isSeveral && (
        <CheckboxGroup
          name="entity_ids"
          label="Customers who have these terms"
          options={entities.map((one) => ({ value: one.entity_id, label: one.entity_name }))}
        />
      )}
    </FormDialog>
  );
}
