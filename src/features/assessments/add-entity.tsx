import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { z } from 'zod';
import { requiredLine } from '#contract/fields';
import { useWrite } from '#src/lib/queries';
import { useSchemaForm } from '#src/lib/use-schema-form';
import type { PickedEntity } from '#src/shared/entity-picker';
import { Button } from '#src/ui/button';
import { TextField } from '#src/ui/fields';
import { FormDialog } from '#src/ui/form-dialog';
import { Row } from '#src/ui/layout';

const schema = z.object({ entity_name: requiredLine('Enter a name') });

interface Props {
  onAdded: (entity: PickedEntity) => void;
}

function AddEntityDialog({ onAdded, onClose }: Props & { onClose: () => void }): ReactElement {
  const form = useSchemaForm(schema, { entity_name: '' });
  const create = useWrite('/api/entity/new_entity');
  const add = async (fields: z.infer<typeof schema>): Promise<void> =>
    onAdded({ ...fields, ...(await create(fields)) });
  return (
    <FormDialog title="Add an entity" form={form} submitLabel="Add" onSubmit={add} onClose={onClose}>
      <TextField name="entity_name" label="Name" hint="You can add its DPA and its details later." />
    </FormDialog>
  );
}

/** For a company that Proviso does not know yet, so that nobody has to leave an assessment to add it. */
export function AddEntity({ onAdded }: Props): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    // React passes the dialog's submit on to the form around it.
    <Row onSubmit={(event) => event.stopPropagation()}>
      <Button $small onClick={() => setOpen(true)}>
        <Plus /> Add a new entity
      </Button>
      {isOpen && <AddEntityDialog onAdded={onAdded} onClose={() => setOpen(false)} />}
    </Row>
  );
}
