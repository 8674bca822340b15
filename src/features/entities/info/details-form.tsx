import { useLayoutEffect, type ReactElement } from 'react';
import { z } from 'zod';
import { entityFields, type EntityInfo } from '#contract/entities';
import { ENTITY_FIELD_LABELS as LABELS } from '#contract/rules/entity-words';
import { useWrite } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { useEdits } from '#src/lib/use-edits';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { RoleField, typedDate } from '#src/shared/entity-fields';
import { PlaceFields } from '#src/shared/place-fields';
import { CheckboxField, TextAreaField, TextField } from '#src/ui/fields';
import { Form } from '#src/ui/form';
import { Columns, Stack } from '#src/ui/layout';
import { toast } from '#src/ui/toast-store';
import { useEntity } from '../use-entity';

const details = entityFields.omit({ active: true }).extend({
  effective_date: typedDate,
  entity_country: z
    .string()
    .transform((code) => code || null)
    .pipe(entityFields.shape.entity_country),
});
type Details = z.output<typeof details>;

function typed(entity: EntityInfo): z.input<typeof details> {
  return { ...entity, effective_date: entity.effective_date ?? '', entity_country: entity.entity_country ?? '' };
}

export function DetailsForm(): ReactElement {
  const entity = useEntity();
  const form = useSchemaForm(details, typed(entity));
  const edits = useEdits<Details>(entity);
  const update = useWrite('/api/entity/update_entity_info');
  const { isDirty } = form.formState;

  // Until somebody types, the form follows the server: an analysis or a colleague may fill it meanwhile.
  useLayoutEffect(() => {
    if (isDirty) return;
    form.reset(typed(entity));
    edits.beginWith(entity);
  }, [entity, isDirty, form, edits]);

  async function save(values: Details): Promise<void> {
    const asTyped = form.getValues();
    await edits.save(values, (update_data, previous_data) =>
      update({ entity_id: entity.entity_id, field_to_update: 'several', update_data, previous_data }),
    );
    form.reset(asTyped, { keepValues: true });
    toast('Details saved');
  }

  return (
    <Form form={form} onSubmit={save} submitLabel="Save" readOnly={!useCan('user')}>
      <Columns>
        <TextField name="entity_name" label={LABELS.entity_name} autoComplete="off" />
        <TextField name="entity_legal_name" label={LABELS.entity_legal_name} autoComplete="off" />
      </Columns>
      <RoleField />
      <Stack $gap={1}>
        <CheckboxField name="is_sub_processor" label={LABELS.is_sub_processor} hint="They handle our customers’ data" />
        <CheckboxField
          name="is_independent_controller"
          label={LABELS.is_independent_controller}
          hint="They use shared data for their own purposes"
        />
      </Stack>
      <Columns>
        <TextField name="effective_date" label={LABELS.effective_date} type="date" max="9999-12-31" />
        <TextField name="entity_phone_number" label={LABELS.entity_phone_number} type="tel" autoComplete="off" />
      </Columns>
      <TextAreaField name="entity_address" label={LABELS.entity_address} />
      <PlaceFields country="entity_country" region="entity_region" />
    </Form>
  );
}
