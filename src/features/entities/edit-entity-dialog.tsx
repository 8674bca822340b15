import { useRef, type ReactElement } from 'react';
import type { Input } from '#contract/calls';
import type { EntityInfo } from '#contract/entities';
import type { UploadDetails } from '#contract/uploads';
import { useWrite } from '#src/lib/queries';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { explainConflict } from '#src/lib/conflict';
import { EntityFields, entityForm, typedDetailsOf } from '#src/shared/entity-fields';
import { FormDialog } from '#src/ui/form-dialog';
import { toast } from '#src/ui/toast-store';

const UPDATE = '/api/entity/update_entity_info';

export function EditEntityDialog({ entity, onClose }: { entity: EntityInfo; onClose: () => void }): ReactElement {
  const form = useSchemaForm(entityForm, typedDetailsOf(entity));
  const update = useWrite(UPDATE);
  const seen = useRef<Partial<UploadDetails>>({ ...entity });

  async function save(details: UploadDetails): Promise<void> {
    for (const field of Object.keys(details) as (keyof UploadDetails)[]) {
      if (details[field] === seen.current[field]) continue;
      const change = {
        entity_id: entity.entity_id,
        field_to_update: field,
        update_data: details[field],
        previous_data: seen.current[field],
      };
      await update(change as Input<typeof UPDATE>).catch(explainConflict(() => (seen.current[field] = undefined)));
      seen.current = { ...seen.current, [field]: details[field] };
    }
    toast('Details saved');
  }

  return (
    <FormDialog title="Edit details" form={form} onSubmit={save} submitLabel="Save" onClose={onClose}>
      <EntityFields />
    </FormDialog>
  );
}
