import type { ReactElement } from 'react';
import { useController, useWatch } from 'react-hook-form';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { z } from 'zod';
import { line } from '#contract/fields';
import { assessmentType } from '#contract/questionnaire';
import { ASSESSMENT_TYPE_IDS, ASSESSMENT_TYPES, FILL_IN_ALL } from '#contract/rules/assessment-types';
import { useRead, useWrite } from '#src/lib/queries';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { EntityPicker, type PickedEntity } from '#src/shared/entity-picker';
import { Field, RadioField, TextField } from '#src/ui/fields';
import { Form } from '#src/ui/form';
import { Card } from '#src/ui/layout';
import { Skeleton } from '#src/ui/progress';
import { AFTER_SAVING } from '#src/ui/unsaved-changes';
import { AddEntity } from '../add-entity';
import { CreateStep } from './create-step';

const TYPE_OPTIONS = ASSESSMENT_TYPE_IDS.map((value) => ({
  value,
  label: ASSESSMENT_TYPES[value].name,
  hint: ASSESSMENT_TYPES[value].description,
}));

/** The one message goes to the first field that is empty. */
const schema = z
  .object({ dpia_name: line(), dpia_type: assessmentType, entity: z.custom<PickedEntity | null>() })
  .superRefine(({ dpia_name, dpia_type, entity }, context) => {
    const lacksEntity = !entity && ASSESSMENT_TYPES[dpia_type].needsEntity;
    if (!dpia_name || lacksEntity)
      context.addIssue({ code: 'custom', message: FILL_IN_ALL, path: [dpia_name ? 'entity' : 'dpia_name'] });
  });
type Details = z.infer<typeof schema>;

function EntityField(): ReactElement {
  const { needsEntity } = ASSESSMENT_TYPES[useWatch<Details, 'dpia_type'>({ name: 'dpia_type' })];
  const { value, onChange } = useController<Details, 'entity'>({ name: 'entity' }).field;
  return (
    <Field
      name="entity"
      label={needsEntity ? 'Vendor' : 'Entity (optional)'}
      hint="Proviso suggests answers from its DPA."
    >
      {(control) => (
        <>
          <EntityPicker
            id={control.id}
            aria-invalid={control['aria-invalid']}
            aria-describedby={control['aria-describedby']}
            value={value}
            onChange={onChange}
          />
          <AddEntity onAdded={onChange} />
        </>
      )}
    </Field>
  );
}

function DetailsForm({ known }: { known: PickedEntity | null }): ReactElement {
  const [params] = useSearchParams();
  const dpia_type = ASSESSMENT_TYPE_IDS.find((id) => id === params.get('type')) ?? ASSESSMENT_TYPE_IDS[0];
  const form = useSchemaForm(schema, { dpia_name: params.get('name') ?? '', dpia_type, entity: known });
  const [create, navigate] = [useWrite('/api/dpia/new_dpia'), useNavigate()];

  async function start({ entity, ...details }: Details): Promise<void> {
    const { dpia_id } = await create({ ...details, entity_id: entity?.entity_id });
    // Going back to this form would start a second assessment.
    await navigate(`/assessment/create/attachments/${dpia_id}`, { ...AFTER_SAVING, replace: true });
  }

  return (
    <Form form={form} onSubmit={start} submitLabel="Continue">
      <TextField name="dpia_name" label="Name" hint="What is being assessed, such as “Customer support chatbot”." />
      <RadioField name="dpia_type" label="Type" options={TYPE_OPTIONS} />
      <EntityField />
    </Form>
  );
}

export function DetailsStep(): ReactElement {
  const entity_id = useSearchParams()[0].get('entity') ?? '';
  // An entity that cannot be read is left for the user to choose.
  const { data, isLoading } = useRead('/api/entity/get_entity_info', { entity_id }, { enabled: entity_id !== '' });
  return (
    <CreateStep step={1} title="New assessment">
      <Card $padded>
        {isLoading ? (
          <Skeleton />
        ) : (
          <DetailsForm known={data ? { entity_id: data.entity_id, entity_name: data.entity_name } : null} />
        )}
      </Card>
    </CreateStep>
  );
}
