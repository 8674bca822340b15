import type { ReactElement } from 'react';
import { OPINION_LABELS } from '#contract/rules/sign-off';
import { advice, type Advice } from '#contract/sign-off';
import { useRead, useWrite } from '#src/lib/queries';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { optionsOf, RadioField, TextAreaField, TextField } from '#src/ui/fields';
import { FormDialog } from '#src/ui/form-dialog';
import type { StepProps } from './step-button';

export function AdviceDialog({ read, refused, attempt, onClose }: StepProps<Advice>): ReactElement {
  const signOff = useRead('/api/dpia/doc_get_sign_off', { dpia_id: read.dpia_id }).data;
  // The questionnaire's words are advice on the first draft, and on no later one.
  const answered = signOff?.advice || signOff?.approval ? undefined : signOff?.answered_advice;
  const dpo_name = signOff?.advice?.dpo_name || signOff?.answered_advice.dpo_name || '';
  const form = useSchemaForm(advice, refused ?? { text: '', ...answered, dpo_name });
  const write = useWrite('/api/dpia/doc_record_advice');
  const hasDpo = form.watch('opinion') !== 'no_dpo';
  return (
    <FormDialog
      title="Advice of the data protection officer"
      form={form}
      submitLabel="Record advice"
      onSubmit={(values) => attempt(values, write({ ...read, advice: hasDpo ? values : { ...values, dpo_name: '' } }))}
      onClose={onClose}
    >
      <RadioField name="opinion" label="Opinion" options={optionsOf(OPINION_LABELS)} />
      {hasDpo && <TextField name="dpo_name" label="Given by" />}
      <TextAreaField
        name="text"
        label={hasDpo ? 'Advice' : 'Note (optional)'}
        hint={`${answered?.text ? 'Taken from the questionnaire. ' : ''}Printed in the exports.`}
        rows={5}
      />
    </FormDialog>
  );
}
