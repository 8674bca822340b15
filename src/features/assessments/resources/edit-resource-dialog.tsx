import type { ReactElement } from 'react';
import type { TemplateResource } from '#contract/questionnaire';
import { resourceDetails, type Resource, type ResourceDetails } from '#contract/resources';
import { useWrite } from '#src/lib/queries';
import { useEdits } from '#src/lib/use-edits';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { CheckboxField, SelectField, TextField } from '#src/ui/fields';
import { FormDialog } from '#src/ui/form-dialog';

interface Props {
  assessmentId: string;
  resource: Resource;
  kinds: TemplateResource[];
  onClose: () => void;
}

export function EditResourceDialog({ assessmentId, resource, kinds, onClose }: Props): ReactElement {
  const { ai_resource_id, display_name, ai_resource_type, force_always_use } = resource;
  const edit = useWrite('/api/dpia/edit_ai_resource');
  const form = useSchemaForm(resourceDetails, { display_name, ai_resource_type, force_always_use });
  const edits = useEdits<ResourceDetails>(resource);
  const save = (values: ResourceDetails): Promise<void> =>
    edits.save(values, (update_data, previous_data) =>
      edit({
        update_function: 'update_ai_resource',
        dpia_id: assessmentId,
        ai_resource_id,
        update_data,
        previous_data,
      }),
    );
  return (
    <FormDialog title="Edit the resource" form={form} submitLabel="Save" onSubmit={save} onClose={onClose}>
      <TextField name="display_name" label="Name" />
      <SelectField
        name="ai_resource_type"
        label="Type"
        options={kinds.map((kind) => ({ value: kind.ai_resource_type, label: kind.display_name }))}
      />
      <CheckboxField
        name="force_always_use"
        label="Always use it for suggestions"
        hint="Otherwise a vendor’s document is used for questions about that vendor, and your own for questions about you."
      />
    </FormDialog>
  );
}
