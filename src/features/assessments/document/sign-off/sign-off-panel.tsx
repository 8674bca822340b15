import { Check, Clock } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { OBSTACLES, OPINION_LABELS } from '#contract/rules/sign-off';
import type { Recorded, RecordedAdvice, SignOff } from '#contract/sign-off';
import { formatDate } from '#src/lib/format';
import { useCan } from '#src/lib/session';
import { Badge } from '#src/ui/badge';
import { TypedText } from '#src/ui/item-list';
import { Muted, Row, Stack } from '#src/ui/layout';
import { hairline, space } from '#src/ui/theme';
import { AdviceDialog } from './advice-dialog';
import { ApprovalDialog } from './approval-dialog';
import { ApproverChoice } from './approver-choice';
import { ConsultationDialog } from './consultation-dialog';
import { StepButton } from './step-button';

const Item = styled(Stack)`
  padding: ${space(1, 1, 2)};
  & + & {
    margin-top: ${space(2)};
    padding-top: ${space(4)};
    border-top: ${hairline};
  }
`;

function Step({ title, isDone, children }: { title: string; isDone: boolean; children: ReactNode }): ReactElement {
  return (
    <Item as="li" $gap={2}>
      <Row $spread>
        <strong>{title}</strong>
        <Badge $tone={isDone ? 'good' : 'neutral'}>
          {isDone ? <Check /> : <Clock />} {isDone ? 'Done' : 'To do'}
        </Badge>
      </Row>
      {children}
    </Item>
  );
}

function Byline({ of, note }: { of: Recorded<object>; note?: string }): ReactElement {
  const { recorded_by, recorded_at, doc_version_id } = of;
  return (
    <Muted>
      Recorded by {recorded_by} on {formatDate(recorded_at)}, for version {doc_version_id}. <strong>{note}</strong>
    </Muted>
  );
}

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
            <p>Next review: {formatDate(approval.review_date)}</p>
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
