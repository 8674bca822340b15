import { Check, Clock } from 'lucide-react';
import { useState, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { OBSTACLES, OPINION_LABELS } from '#contract/rules/sign-off';
import type { Recorded, SignOff } from '#contract/sign-off';
import { formatDate } from '#src/lib/format';
import { useCan } from '#src/lib/session';
import { Badge } from '#src/ui/badge';
import { Button } from '#src/ui/button';
import { TypedText } from '#src/ui/item-list';
import { Muted, Row, Stack } from '#src/ui/layout';
import { hairline, space } from '#src/ui/theme';
import { useAfterSaving, useDocument } from '../document-context';
import { ApproverChoice } from './approver-choice';
import { AdviceDialog, ApprovalDialog, ConsultationDialog, type StepProps } from './sign-off-dialogs';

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

function StepButton({
  dialog: StepDialog,
  isMain,
  children,
}: {
  dialog: ComponentType<StepProps>;
  isMain?: boolean;
  children: string;
}): ReactElement {
  const { dpia_id } = useDocument();
  const [version, setVersion] = useState<number>();
  const afterSaving = useAfterSaving();
  return (
    <>
      <Button $look={isMain ? 'primary' : 'plain'} onClick={() => afterSaving(setVersion)}>
        {children}
      </Button>
      {version && <StepDialog read={{ dpia_id, doc_version_id: version }} onClose={() => setVersion(undefined)} />}
    </>
  );
}

function Byline({ of: { recorded_by, recorded_at, doc_version_id } }: { of: Recorded<object> }): ReactElement {
  return (
    <Muted>
      Recorded by {recorded_by} on {formatDate(recorded_at)}, for version {doc_version_id}.
    </Muted>
  );
}

export function SignOffPanel({ signOff }: { signOff: SignOff }): ReactElement {
  const { advice, consultations, approval, is_approved, obstacles, may_approve } = signOff;
  const mayRecord = useCan('user') && !is_approved;
  const mustConsult = obstacles.includes('no_consultation');
  return (
    <ol>
      <Step title="DPO’s advice" isDone={advice !== null}>
        {advice ? (
          <>
            <p>{[advice.dpo_name, OPINION_LABELS[advice.opinion]].filter(Boolean).join(': ')}.</p>
            {advice.text && <TypedText>{advice.text}</TypedText>}
            <Byline of={advice} />
          </>
        ) : (
          <Muted>The data protection officer advises, and the approver decides.</Muted>
        )}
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
