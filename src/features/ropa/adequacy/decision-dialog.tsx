import type { ReactElement } from 'react';
import { destinationName, type Law } from '#contract/rules/transfers';
import { decision as decisionFields, type Decision } from '#contract/transfers';
import { useWrite } from '#src/lib/queries';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { DESTINATION_OPTIONS, optionalDate } from '#src/shared/ropa/transfer-options';
import { SelectField, TextField } from '#src/ui/fields';
import { FormDialog } from '#src/ui/form-dialog';
import { Columns } from '#src/ui/layout';
import { toast } from '#src/ui/toast-store';

const schema = decisionFields.extend({ adopted: optionalDate, expires: optionalDate });

export function DecisionDialog({
  law,
  decision,
  onClose,
}: {
  law: Law;
  decision?: Decision;
  onClose: () => void;
}): ReactElement {
  const { destination = '', limit = '', adopted, expires } = decision ?? {};
  const form = useSchemaForm(schema, { destination, limit, adopted: adopted ?? '', expires: expires ?? '' });
  const change = useWrite('/api/ropa/edit_adequacy');

  async function save(values: Decision): Promise<void> {
    await change({ function: 'set_decision', law, decision: values });
    toast('List saved');
  }

  return (
    <FormDialog
      title={decision ? destinationName(destination) : 'Add a destination'}
      form={form}
      onSubmit={save}
      submitLabel="Save"
      onClose={onClose}
    >
      {!decision && <SelectField name="destination" label="Destination" options={DESTINATION_OPTIONS} />}
      <TextField
        name="limit"
        label="Covers only"
        hint="Leave this empty if it covers every recipient."
        autoComplete="off"
      />
      <Columns>
        <TextField name="adopted" label="First day" type="date" />
        <TextField name="expires" label="Last day, if any" type="date" />
      </Columns>
    </FormDialog>
  );
}
