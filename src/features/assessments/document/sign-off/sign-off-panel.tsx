import type { ReactElement } from 'react';
import { OBSTACLES, OPINION_LABELS } from '#contract/rules/sign-off';
import type { RecordedAdvice, SignOff } from '#contract/sign-off';
import { formatDate } from '#src/lib/format';
import { useCan } from '#src/lib/session';
import { TypedText } from '#src/ui/item-list';
import { Muted, Stack } from '#src/ui/layout';
import { AdviceDialog } from './advice-dialog';
import { ApprovalDialog } from './approval-dialog';
import { ApproverChoice } from './approver-choice';
import { ConsultationDialog } from './consultation-dialog';
import { ReviewStep } from './review-step';
import { Byline, Step } from './step';
import { StepButton } from './step-button';

function AdviceEntry({ advice }: { advice: RecordedAdvice }): ReactElement {
  return (
    <Stack $gap={2}>
      <p>{[advice.dpo_name, OPINION_LABELS[advice.opinion]].filter(Boolean).join(': ')}.</p>
      {advice.text && <TypedText>{advice.text}</TypedText>}
      <Byline of={advice} note={advice.is_edited_since ? 'The text has been edited since.' : ''} />
    </Stack>
  );
}

export function SignOffPanel({ signOff }: { signOff: SignOff }): ReactElement {
  const { advice, earlier_advice, consultations, approval, is_approved, obstacles, may_approve } = signOff;
  const mayRecord = useCan('user') && !is_approved;
  const mustConsult = obstacles.includes('no_consultation');
  return (
    <ol>
      {is_approved && <ReviewStep signOff={signOff} />}

      <Step title="DPO’s advice" isDone={advice !== null}>
        {advice ? (
          <AdviceEntry advice={advice} />
        ) : (
          <Muted>The data protection officer advises, and the approver decides.</Muted>
        )}
        {earlier_advice.length > 0 && <strong>Earlier advice</strong>}
        {earlier_advice.map((entry) => (
          <AdviceEntry key={entry.recorded_at} advice={entry} />
        ))}
        {mayRecord && <StepButton dialog={AdviceDialog}>{advice ? 'Record new advice' : 'Record advice'}</StepButton>}
      </Step>

      {(mustConsult || consultations.length > 0) && (
        <Step title="Prior consultation" isDone={!mustConsult}>
          {consultations.map((entry) => (
            <Stack key={entry.recorded_at} $gap={1}>
              <TypedText>{`${entry.authority}, ${formatDate(entry.consulted_on)}: ${entry.outcome}`}</TypedText>
              <Byline of={entry} />
            </Stack>
          ))}
          {mustConsult && <Muted>{OBSTACLES.no_consultation}</Muted>}
          {mayRecord && <StepButton dialog={ConsultationDialog}>Record consultation</StepButton>}
        </Step>
      )}

      <Step title="Approval" isDone={is_approved}>
        {is_approved && approval ? (
          <>
            {approval.reasons && <TypedText>{approval.reasons}</TypedText>}
            <Byline of={approval} />
          </>
        ) : (
          <ApproverChoice signOff={signOff} />
        )}
        {obstacles.length > 0 && <Muted>Approval opens once the steps above are done.</Muted>}
        {mayRecord && may_approve && obstacles.length === 0 && (
          <StepButton dialog={ApprovalDialog} isMain>
            Approve
          </StepButton>
        )}
      </Step>
    </ol>
  );
}
