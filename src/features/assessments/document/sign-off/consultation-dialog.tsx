import type { ReactElement } from 'react';
import { consultation, type Consultation } from '#contract/sign-off';
import { useWrite } from '#src/lib/queries';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { TextAreaField, TextField } from '#src/ui/fields';
import { FormDialog } from '#src/ui/form-dialog';
import { Muted } from '#src/ui/layout';
import type { StepProps } from './step-button';

export function ConsultationDialog({ read, refused, attempt, onClose }: StepProps<Consultation>): ReactElement {
  const form = useSchemaForm(consultation, refused ?? { authority: '', consulted_on: '', outcome: '' });
  const write = useWrite('/api/dpia/doc_record_consultation');
  return (
    <FormDialog
      title="Prior consultation"
      form={form}
      submitLabel="Record consultation"
      onSubmit={(values) => attempt(values, write({ ...read, consultation: values }))}
      onClose={onClose}
    >
      <Muted>The authority has eight weeks to advise, and may take six more. The processing must wait for that.</Muted>
      <TextField name="authority" label="Supervisory authority" />
      <TextField name="consulted_on" label="Consulted on" type="date" />
      <TextAreaField name="outcome" label="What it answered" hint="With its reference, if it gave one." rows={4} />
    </FormDialog>
  );
}
