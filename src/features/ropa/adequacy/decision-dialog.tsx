import { useRef, type ReactElement } from 'react';
import { destinationName, UNKNOWN_DESTINATION, type Law } from '#contract/rules/transfers';
import { decision as decisionFields, type Decision } from '#contract/transfers';
import { explainConflict } from '#src/lib/conflict';
import { useWrite } from '#src/lib/queries';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { DESTINATION_OPTIONS, optionalDate } from '#src/shared/ropa/transfer-options';
import { SelectField, TextField } from '#src/ui/fields';
import { FormDialog } from '#src/ui/form-dialog';
import { Columns } from '#src/ui/layout';
import { toast } from '#src/ui/toast-store';

const schema = decisionFields.extend({ adopted: optionalDate, expires: optionalDate });

interface Props {
  law: Law;
  /** Absent for a new one. */
  decision?: Decision;
  /** Those on the list already, which adding again would overwrite. */
  listed: string[];
  onClose: () => void;
}

export function DecisionDialog({ law, decision, listed, onClose }: Props): ReactElement {
  const options = DESTINATION_OPTIONS.filter(({ value }) => ![...listed, 'ORG', UNKNOWN_DESTINATION].includes(value));
  const { destination = '', limit = '', adopted, expires } = decision ?? {};
  const form = useSchemaForm(schema, { destination, limit, adopted: adopted ?? '', expires: expires ?? '' });
  const change = useWrite('/api/ropa/edit_adequacy');
  const seen = useRef<Decision | null | undefined>(decision ?? null);

  async function save(values: Decision): Promise<void> {
    await change({ function: 'set_decision', law, decision: values, previous_data: seen.current }).catch(
      explainConflict(() => (seen.current = undefined)),
    );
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
      {!decision && <SelectField name="destination" label="Destination" options={options} />}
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
