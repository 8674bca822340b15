import type { ReactElement } from 'react';
import { useWrite } from '#src/lib/queries';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { FormDialog } from '#src/ui/form-dialog';
import { AffectedField, affectedFields, affectedOf, hasChosen, NONE_CHOSEN } from '../forms/affected-fields';
import { useIncident } from '../use-incident';

const added = affectedFields.refine(hasChosen, NONE_CHOSEN);

export function AddCustomersDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { incident_id } = useIncident();
  const form = useSchemaForm(added, { scope: 'some', chosen: [] });
  const add = useWrite('/api/incident/add_customers');
  return (
    <FormDialog
      title="Add customers"
      form={form}
      submitLabel="Add"
      onSubmit={(values) => add({ incident_id, affected: affectedOf(values) })}
      onClose={onClose}
    >
      <AffectedField />
    </FormDialog>
  );
}
