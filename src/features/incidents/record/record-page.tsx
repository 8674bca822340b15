import type { ReactElement } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { FACTS, REQUIRED_FACTS } from '#contract/rules/incident-parts';
import { INCIDENT_LABELS as LABELS } from '#contract/rules/incidents';
import { useCan } from '#src/lib/session';
import { EntityPicker } from '#src/shared/entity-picker';
import { Field, TextAreaField, TextField } from '#src/ui/fields';
import { Form } from '#src/ui/form';
import { Card, Row } from '#src/ui/layout';
import { MainAndSide, Section } from '#src/ui/section';
import { ControllerFields } from '../forms/affected-fields';
import { TimeField, ZoneField } from '../forms/time-fields';
import { useCanChange, useIncident } from '../use-incident';
import { DeleteButton } from './delete-button';
import { NoticedFacts } from './noticed-facts';
import type { RecordValues } from './record-values';
import { useRecordForm } from './use-record-form';

function VendorFields({ disabled }: { disabled: boolean }): ReactElement {
  const { setValue } = useFormContext<RecordValues>();
  const vendor = useWatch<RecordValues, 'vendor'>({ name: 'vendor' });
  return (
    <>
      <Field name="vendor" label={LABELS.source_entity_id} hint="If any. We became aware when it told us.">
        {({ id, 'aria-describedby': about }) => (
          <EntityPicker
            id={id}
            aria-describedby={about}
            immediate={false}
            disabled={disabled}
            value={vendor}
            onChange={(entity) => setValue('vendor', entity, { shouldDirty: true })}
          />
        )}
      </Field>
      {vendor && <TimeField name="source_aware_at" label={LABELS.source_aware_at} />}
    </>
  );
}

export function RecordPage(): ReactElement {
  const incident = useIncident();
  const readOnly = !useCanChange();
  const { form, notice, save } = useRecordForm(incident);
  return (
    <>
      {notice}
      <Card $padded>
        <Form form={form} onSubmit={save} submitLabel="Save" readOnly={readOnly}>
          <MainAndSide>
            <Section
              title="Facts, effects and remedy"
              caption="The record that Article 33(5) asks for. These words also fill the draft notice to customers."
            >
              {!readOnly && <NoticedFacts />}
              {FACTS.map((fact) => (
                <TextAreaField
                  key={fact}
                  name={fact}
                  label={LABELS[fact]}
                  rows={REQUIRED_FACTS.includes(fact) ? 4 : 2}
                />
              ))}
            </Section>
            <Section title="Times and roles" caption="The deadlines follow these.">
              <TextField name="incident_name" label={LABELS.incident_name} />
              <TimeField name="aware_at" label={LABELS.aware_at} />
              <TimeField
                name="suspected_at"
                label={LABELS.suspected_at}
                hint="If earlier. Some contracts count from it."
              />
              <TimeField name="occurred_at" label={LABELS.occurred_at} hint="If known. Some contracts count from it." />
              <ZoneField
                current={incident.time_zone}
                hint="The times above are read in it, so a change moves the deadlines."
              />
              <ControllerFields />
              <VendorFields disabled={readOnly} />
            </Section>
          </MainAndSide>
        </Form>
      </Card>
      {useCan('admin') && (
        <Row>
          <DeleteButton />
        </Row>
      )}
    </>
  );
}
