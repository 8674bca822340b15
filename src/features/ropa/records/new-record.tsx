import type { ReactElement } from 'react';
import { Navigate, useNavigate } from 'react-router-dom';
import { z } from 'zod';
import { requiredLine } from '#contract/fields';
import { recordAddress, ROPA } from '#contract/rules/ropa-addresses';
import { ROPA_LABELS } from '#contract/rules/ropa-fields';
import { useWrite } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { RadioField, TextField } from '#src/ui/fields';
import { Form } from '#src/ui/form';
import { Card } from '#src/ui/layout';
import { NarrowPage, PageHeading } from '#src/ui/page';
import { AFTER_SAVING } from '#src/ui/unsaved-changes';
import { wayBack } from './way-back';

const schema = z.object({
  activity_name: requiredLine('Name the activity'),
  user_role: z.enum(['Controller', 'Processor', 'Both']),
});

const ROLES = [
  { value: 'Controller', label: 'Controller', hint: 'We decide why and how the data is used.' },
  { value: 'Processor', label: 'Processor', hint: 'We handle it on a customer’s instructions.' },
  { value: 'Both', label: 'Both', hint: 'It appears on both sheets of the register.' },
];

export function NewRecord(): ReactElement {
  const form = useSchemaForm(schema, { activity_name: '', user_role: 'Controller' });
  const [create, navigate] = [useWrite('/api/ropa/new_custom_ropa_entry'), useNavigate()];
  if (!useCan('user')) return <Navigate to={ROPA} replace />;

  async function start(fields: z.infer<typeof schema>): Promise<void> {
    const { cropa_id } = await create(fields);
    // Going back to this form would make a second record.
    await navigate(recordAddress({ ropa_id: cropa_id, entity_id: null }), { ...AFTER_SAVING, replace: true });
  }

  return (
    <NarrowPage>
      <PageHeading title="New record" caption="Your role decides what Article 30 asks next." back={wayBack()} />
      <Card $padded>
        <Form form={form} onSubmit={start} submitLabel="Continue">
          <TextField
            name="activity_name"
            label={ROPA_LABELS.activity_name}
            hint="Such as “Payroll” or “Recruitment”."
            autoComplete="off"
          />
          <RadioField name="user_role" label={ROPA_LABELS.user_role} options={ROLES} />
        </Form>
      </Card>
    </NarrowPage>
  );
}
