import type { ReactElement } from 'react';
import { OPINION_LABELS } from '#contract/rules/sign-off';
import { advice, approval, consultation } from '#contract/sign-off';
import { useRead, useWrite } from '#src/lib/queries';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { optionsOf, RadioField, TextAreaField, TextField } from '#src/ui/fields';
import { FormDialog } from '#src/ui/form-dialog';
import { Muted } from '#src/ui/layout';

const YEAR_MS = 365 * 24 * 3600 * 1000;

export interface StepProps {
  /** The version that was on screen when the dialog opened, even if a newer one has been loaded behind it. */
  read: { dpia_id: string; doc_version_id: number };
  onClose: () => void;
}

export function AdviceDialog({ read, onClose }: StepProps): ReactElement {
  const form = useSchemaForm(advice, { dpo_name: '', text: '' });
  const write = useWrite('/api/dpia/doc_record_advice');
  const hasDpo = form.watch('opinion') !== 'no_dpo';
  return (
    <FormDialog
      title="Advice of the data protection officer"
      form={form}
      submitLabel="Record advice"
      onSubmit={(values) => write({ ...read, advice: hasDpo ? values : { ...values, dpo_name: '' } })}
      onClose={onClose}
    >
      <RadioField name="opinion" label="Opinion" options={optionsOf(OPINION_LABELS)} />
      {hasDpo && <TextField name="dpo_name" label="Given by" />}
      <TextAreaField
        name="text"
        label={hasDpo ? 'Advice' : 'Note (optional)'}
        hint="Printed in the exports."
        rows={5}
      />
    </FormDialog>
  );
}

export function ConsultationDialog({ read, onClose }: StepProps): ReactElement {
  const form = useSchemaForm(consultation, { authority: '', consulted_on: '', outcome: '' });
  const write = useWrite('/api/dpia/doc_record_consultation');
  return (
    <FormDialog
      title="Prior consultation"
      form={form}
      submitLabel="Record consultation"
      onSubmit={(values) => write({ ...read, consultation: values })}
      onClose={onClose}
    >
      <Muted>The authority has eight weeks to advise, and may take six more. The processing must wait for that.</Muted>
      <TextField name="authority" label="Supervisory authority" />
      <TextField name="consulted_on" label="Consulted on" type="date" />
      <TextAreaField name="outcome" label="What it answered" hint="With its reference, if it gave one." rows={4} />
    </FormDialog>
  );
}

/** The date already planned, unless it has passed. */
function nextReview(planned?: string | null): string {
  if (planned && planned > new Date().toISOString()) return planned;
  return new Date(Date.now() + YEAR_MS).toISOString().slice(0, 10);
}

export function ApprovalDialog({ read, onClose }: StepProps): ReactElement {
  const planned = useRead('/api/dpia/doc_get_sign_off', { dpia_id: read.dpia_id }).data?.planned_review;
  const form = useSchemaForm(approval, {
    review_date: nextReview(planned),
    reasons: '',
  });
  const write = useWrite('/api/dpia/doc_approve');
  return (
    <FormDialog
      title={`Approve version ${read.doc_version_id}`}
      form={form}
      submitLabel="Approve"
      onSubmit={(values) => write({ ...read, approval: values })}
      onClose={onClose}
    >
      <Muted>The approval is recorded in your name and cannot be withdrawn. Any later change starts a new draft.</Muted>
      <TextField name="review_date" label="Next review" type="date" />
      <TextAreaField
        name="reasons"
        label="Reasons"
        hint="Needed if you depart from the advice, or if the text is out of date."
      />
    </FormDialog>
  );
}
