import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { entityFields, type EntityFields } from '#contract/entities';
import { useWrite } from '#src/lib/queries';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { RoleField } from '#src/shared/entity-fields';
import { TextField } from '#src/ui/fields';
import { FormDialog } from '#src/ui/form-dialog';
import { AFTER_SAVING } from '#src/ui/unsaved-changes';

const newEntity = entityFields.pick({ entity_name: true, user_role: true });

export function NewEntityDialog({ onClose }: { onClose: () => void }): ReactElement {
  const form = useSchemaForm(newEntity, { entity_name: '', user_role: '' });
  const create = useWrite('/api/entity/new_entity');
  const navigate = useNavigate();

  async function save(fields: Pick<EntityFields, 'entity_name' | 'user_role'>): Promise<void> {
    const { entity_id } = await create(fields);
    await navigate(`/entity/${entity_id}/info`, AFTER_SAVING);
  }

  return (
    <FormDialog title="Add an entity" form={form} onSubmit={save} submitLabel="Add" onClose={onClose}>
      <TextField name="entity_name" label="Name" hint="Its DPA can follow later." autoComplete="off" />
      <RoleField />
    </FormDialog>
  );
}
