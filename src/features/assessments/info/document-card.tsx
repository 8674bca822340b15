import type { ReactElement } from 'react';
import type { Assessment } from '#contract/assessments';
import { builderAddress, panelAddress } from '#contract/rules/assessment-addresses';
import { isDue } from '#contract/rules/due';
import { today } from '#src/lib/format';
import { AssessmentStatus } from '#src/shared/assessment-status';
import { ButtonLink } from '#src/ui/button';
import { Card, Muted, Row, Stack } from '#src/ui/layout';
import { useAssessment } from '../use-assessment';

/** What is to be done next, the words of the button that leads there, and its address. */
function nextStep({
  dpia_id,
  isDocumentCreated,
  isApproved,
  reviewdDate,
  openComments,
}: Assessment): [string, string, string] {
  const [document, signOff] = [builderAddress(dpia_id, 'doc'), panelAddress(dpia_id, 'sign-off')];
  if (!isDocumentCreated) return ['Proviso writes it from the answers.', 'Go to the document', document];
  if (isApproved && isDue(reviewdDate, today()))
    return ['Its review is due. Record that it still holds, or start a new draft.', 'Review the document', signOff];
  if (isApproved) return ['It is ready to export as Word or PDF.', 'Open the document', document];
  if (openComments > 0) return ['It is being discussed.', 'Read the comments', panelAddress(dpia_id, 'comments')];
  return ['It counts once it has been approved.', 'Go to the sign-off', signOff];
}

export function DocumentCard(): ReactElement {
  const assessment = useAssessment();
  const [advice, label, to] = nextStep(assessment);
  return (
    <Card $padded>
      <Stack $gap={3}>
        <Row $spread>
          <h2>Document</h2>
          <Row $gap={1}>
            <AssessmentStatus assessment={assessment} />
          </Row>
        </Row>
        <Muted>{advice}</Muted>
        <Row>
          <ButtonLink to={to}>{label}</ButtonLink>
        </Row>
      </Stack>
    </Card>
  );
}
