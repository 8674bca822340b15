import { CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { builderAddress } from '#contract/rules/assessment-addresses';
import { ButtonLink } from '#src/ui/button';
import { EmptyState } from '#src/ui/empty-state';
import { Card, Stack } from '#src/ui/layout';
import { RiskSummary } from '../risks/risk-summary';
import { useAssessment } from '../use-assessment';
import { Endings } from './endings';
import { useFocusOnArrival } from './use-focus-on-arrival';
import { useQuestionnaire } from './use-questionnaire';

export function AllAnswered(): ReactElement {
  const { dpia_id } = useAssessment();
  const { flow } = useQuestionnaire().state.context;
  const onward = (
    <ButtonLink to={builderAddress(dpia_id, 'doc')} $look="primary" data-autofocus>
      Go to the document
    </ButtonLink>
  );
  return (
    <Stack>
      <Card ref={useFocusOnArrival<HTMLDivElement>()}>
        <EmptyState icon={CircleCheck} title="Every question is answered" action={onward}>
          Open any section to read it again. The document is written from these answers.
        </EmptyState>
      </Card>
      <Endings endings={flow.endings} />
      <RiskSummary />
    </Stack>
  );
}
