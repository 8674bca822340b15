import type { ReactElement } from 'react';
import type { AssessmentDocument } from '#contract/assessment-documents';
import { countOf } from '#contract/rules/count-of';
import { approval, type Approval, type SignOff } from '#contract/sign-off';
import { useRead, useWrite } from '#src/lib/queries';
import { useSchemaForm } from '#src/lib/use-schema-form';
import { NameReminder } from '#src/shared/name-reminder';
import { TextAreaField, TextField } from '#src/ui/fields';
import { FormDialog } from '#src/ui/form-dialog';
import { Muted } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';
import { nextReview } from './next-review';
import type { StepProps } from './step-button';

/** What an approver should know, and might not see from the text. */
function cautionsOf({ advice }: SignOff, document: AssessmentDocument): string[] {
  const unanswered = document.unanswered_questions;
  const open = document.conversations.filter(({ resolvedBy }) => !resolvedBy).length;
  return [
    advice?.opinion === 'do_not_proceed' && 'The DPO advised against going ahead.',
    advice?.is_edited_since && advice.opinion !== 'no_dpo' && 'The text has been edited since the DPO advised on it.',
    document.is_out_of_date && 'Answers have changed since the text was generated.',
    unanswered > 0 && `${countOf(unanswered, 'question is', 'questions are')} unanswered.`,
    open > 0 && `${countOf(open, 'comment is', 'comments are')} not resolved.`,
  ].filter((caution) => typeof caution === 'string');
}

export function ApprovalDialog({ read, refused, attempt, onClose }: StepProps<Approval>): ReactElement {
  const signOff = useRead('/api/dpia/doc_get_sign_off', { dpia_id: read.dpia_id }).data;
  const document = useRead('/api/dpia/doc_get', { dpia_id: read.dpia_id }).data;
  const cautions = signOff && document ? cautionsOf(signOff, document) : [];
  const form = useSchemaForm(approval, refused ?? { review_date: nextReview(signOff?.planned_review), reasons: '' });
  const write = useWrite('/api/dpia/doc_approve');
  return (
    <FormDialog
      title={`Approve version ${read.doc_version_id}`}
      form={form}
      submitLabel="Approve"
      onSubmit={(values) => attempt(values, write({ ...read, approval: values }))}
      onClose={onClose}
    >
      <Muted>The approval is recorded in your name and cannot be withdrawn. Any later change starts a new draft.</Muted>
      <NameReminder />
      {cautions.length > 0 && (
        <Notice tone="warning">
          {cautions.map((caution) => (
            <p key={caution}>{caution}</p>
          ))}
        </Notice>
      )}
      <TextField name="review_date" label="Next review" type="date" />
      <TextAreaField
        name="reasons"
        label="Reasons"
        hint="Needed if you depart from the advice, or if the text is out of date."
      />
    </FormDialog>
  );
}
