import type { ReactElement } from 'react';
import { isDue } from '#contract/rules/due';
import type { SignOff } from '#contract/sign-off';
import { today } from '#src/lib/format';
import { TypedText } from '#src/ui/item-list';
import { Muted, Stack } from '#src/ui/layout';
import { ReviewDate } from '../../review-date';
import { useAssessment } from '../../use-assessment';
import { ReviewDialog } from './review-dialog';
import { Byline, Step } from './step';
import { StepButton } from './step-button';

/** For an approved text. */
export function ReviewStep({ signOff: { reviews, may_approve, approver } }: { signOff: SignOff }): ReactElement {
  const { reviewdDate } = useAssessment();
  const isWanted = isDue(reviewdDate, today());
  return (
    <Step title="Review" isDone={!isWanted} doneLabel="Not due">
      {reviews.map((entry) => (
        <Stack key={entry.recorded_at} $gap={1}>
          <TypedText>{entry.findings}</TypedText>
          <Byline of={entry} />
        </Stack>
      ))}
      <p>Next review: {reviewdDate ? <ReviewDate day={reviewdDate} /> : 'not set'}</p>
      {may_approve ? (
        <StepButton dialog={ReviewDialog} isMain={isWanted}>
          Record a review
        </StepButton>
      ) : (
        <Muted>{approver ? `${approver.name} or an` : 'An'} administrator records the review.</Muted>
      )}
    </Step>
  );
}
