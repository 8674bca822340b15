import { useState, type ReactElement } from 'react';
import { Navigate, useNavigate } from 'react-router-dom';
import type { z } from 'zod';
import { incidentFields } from '#contract/incidents';
import { INCIDENT_LABELS } from '#contract/rules/incidents';
import { instantAt, wallClock } from '#contract/rules/time-zones';
import { useWrite } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { TextAreaField } from '#src/ui/fields';
import { Form } from '#src/ui/form';
import { Card, Columns } from '#src/ui/layout';
import { NarrowPage, PageHeading } from '#src/ui/page';
import { AFTER_SAVING } from '#src/ui/unsaved-changes';
import { incidentAddress, REGISTER } from './addresses';
import {
  AffectedField,
  affectedFields,
  affectedOf,
  ControllerFields,
  hasChosen,
  NONE_CHOSEN,
} from './forms/affected-fields';
import { clockTime, TimeField, ZoneField } from './forms/time-fields';
import { useKeptForm } from './forms/use-kept-form';

const newIncident = incidentFields
  .pick({ time_zone: true, controller_eu: true, controller_uk: true, what_happened: true })
  .extend({ aware_at: clockTime, ...affectedFields.shape })
  .refine(hasChosen, NONE_CHOSEN);

function NewIncidentForm(): ReactElement {
  const [zone] = useState(() => Intl.DateTimeFormat().resolvedOptions().timeZone);
  const [openedAt] = useState(Date.now);
  const form = useSchemaForm(newIncident, {
    aware_at: wallClock(openedAt, zone),
    time_zone: zone,
    scope: 'all',
    chosen: [],
    controller_eu: false,
    controller_uk: false,
    what_happened: '',
  });
  const { notice, forget } = useKeptForm('new-incident', form);
  const [create, navigate] = [useWrite('/api/incident/new'), useNavigate()];

  async function record({ scope, chosen, aware_at, ...fields }: z.infer<typeof newIncident>): Promise<void> {
    const affected = affectedOf({ scope, chosen });
    const { incident_id } = await create({ ...fields, affected, aware_at: instantAt(aware_at, fields.time_zone) });
    await forget();
    await navigate(incidentAddress(incident_id), { ...AFTER_SAVING, replace: true });
  }

  return (
    <Form form={form} onSubmit={record} submitLabel="Show the deadlines">
      {notice}
      <Columns>
        <TimeField name="aware_at" label={INCIDENT_LABELS.aware_at} hint="When we were reasonably sure of a breach." />
        <ZoneField current={zone} hint="Times are entered and shown in it." />
      </Columns>
      <AffectedField mayBeNone />
      <ControllerFields />
      <TextAreaField name="what_happened" label="What happened (optional)" hint="This goes into the draft notice." />
    </Form>
  );
}

export function NewIncidentPage(): ReactElement {
  if (!useCan('user')) return <Navigate to={REGISTER} replace />;
  return (
    <NarrowPage>
      <PageHeading
        title="Record an incident"
        caption="Nothing is sent yet, and everything can be changed later."
        back={{ to: REGISTER, label: 'Incidents' }}
      />
      <Card $padded>
        <NewIncidentForm />
      </Card>
    </NarrowPage>
  );
}
