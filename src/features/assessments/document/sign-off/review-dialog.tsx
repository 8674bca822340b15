import type { ReactElement } from 'react';
import { review, type Review } from '#contract/sign-off';
import { useRead, useWrite } from '#src/lib/queries';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { TextAreaField, TextField } from '#src/ui/fields';
import { FormDialog } from '#src/ui/form-dialog';
import { Muted } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';
import { nextReview } from './next-review';
import type { StepProps } from './step-button';

export function ReviewDialog({ read, refused, attempt, onClose }: StepProps<Review>): ReactElement {
  const isOutOfDate = useRead('/api/dpia/doc_get', { dpia_id: read.dpia_id }).data?.is_out_of_date;
  const form = useSchemaForm(review, refused ?? { findings: '', review_date: nextReview() });
  const write = useWrite('/api/dpia/doc_record_review');
  return (
    <FormDialog
      title="Record a review"
      form={form}
      submitLabel="It still holds"
      onSubmit={(values) => attempt(values, write({ ...read, review: values }))}
      onClose={onClose}
    >
      <Muted>If the processing or its risks have changed, change the answers and start a new draft instead.</Muted>
      {isOutOfDate && <Notice tone="warning">Answers have changed since the text was generated.</Notice>}
      <TextAreaField name="findings" label="What you checked" hint="Printed in the exports." />
      <TextField name="review_date" label="Next review" type="date" />
    </FormDialog>
  );
}
