import type { ReactElement } from 'react';
import { wordingText, type ProposedWording } from '#contract/reviews';
import { CLAUSES } from '#contract/rules/clauses';
import { useWrite } from '#src/lib/queries';
import { useEdits } from '#src/lib/use-edits';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { TextAreaField } from '#src/ui/fields';
import { FormDialog } from '#src/ui/form-dialog';
import { toast } from '#src/ui/toast-store';

export function WordingDialog({ wording, onClose }: { wording: ProposedWording; onClose: () => void }): ReactElement {
  const { clause_id, part, label, text } = wording;
  const form = useSchemaForm(wordingText, { update_data: text });
  const update = useWrite('/api/account/review_wording_update');
  const edits = useEdits({ update_data: text });

  async function save(values: { update_data: string }): Promise<void> {
    await edits.save(values, (_, seen) => update({ clause_id, part, ...values, previous_data: seen.update_data }));
    toast('Wording saved');
  }

  return (
    <FormDialog wide title={CLAUSES[clause_id].name} form={form} onSubmit={save} submitLabel="Save" onClose={onClose}>
      <TextAreaField
        name="update_data"
        label={label}
        hint="A review may propose this without the clause’s other wording, so write it to stand alone."
        rows={10}
      />
    </FormDialog>
  );
}
