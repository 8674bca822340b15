import { useRef, type ReactElement } from 'react';
import { z } from 'zod';
import type { AssessmentInfo, InfoChanges } from '#contract/assessments';
import { calendarDate, requiredLine } from '#contract/fields';
import { explainConflict } from '#src/lib/conflict';
import { useWrite } from '#src/lib/queries';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { TextField } from '#src/ui/fields';
import { FormDialog } from '#src/ui/form-dialog';
import { toast } from '#src/ui/toast-store';

const schema = z.object({
  dpia_name: requiredLine('Enter a name'),
  assessment_scheduled_action: z
    .string()
    .transform((date) => date || null)
    .pipe(calendarDate.nullable()),
});

export function EditInfoDialog({
  assessment,
  onClose,
}: {
  assessment: AssessmentInfo;
  onClose: () => void;
}): ReactElement {
  const { dpia_id, name, reviewdDate } = assessment;
  const form = useSchemaForm(schema, { dpia_name: name, assessment_scheduled_action: reviewdDate ?? '' });
  const update = useWrite('/api/dpia/edit_info');
  const seen = useRef<InfoChanges>({ dpia_name: name, assessment_scheduled_action: reviewdDate });

  async function save(values: InfoChanges): Promise<void> {
    const changed = Object.entries(values).filter(
      ([field, value]) => value !== seen.current[field as keyof InfoChanges],
    );
    await update({
      dpia_id,
      update_function: 'update_info',
      update_data: Object.fromEntries(changed),
      previous_data: seen.current,
    }).catch(explainConflict((field) => (seen.current = { ...seen.current, [field]: undefined })));
    toast('Details saved');
  }

  return (
    <FormDialog title="Edit details" form={form} onSubmit={save} submitLabel="Save" onClose={onClose}>
      <TextField name="dpia_name" label="Name" />
      <TextField
        name="assessment_scheduled_action"
        label="Next review"
        type="date"
        hint="Review it sooner if the risk changes (Article 35(11))."
      />
    </FormDialog>
  );
}
