import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { builderAddress } from '#contract/rules/assessment-addresses';
import { progressOf } from '#contract/rules/flow/progress';
import { ButtonLink } from '#src/ui/button';
import { Card, Columns, Row, Stack } from '#src/ui/layout';
import { AnsweredBar } from '../answered-bar';
import { Endings } from '../questionnaire/endings';
import { LoadedQuestionnaire } from '../questionnaire/loaded-questionnaire';
import { TaskList } from '../questionnaire/task-list';
import { useQuestionnaire } from '../questionnaire/use-questionnaire';
import { RiskSummary } from '../risks/risk-summary';
import { useAssessment } from '../use-assessment';
import { DetailsCard } from './details-card';
import { DocumentCard } from './document-card';
import { History } from './history';

const Halves = styled(Columns)`
  align-items: start;
`;

function Progress(): ReactElement {
  const { dpia_id } = useAssessment();
  const { flow, canEdit } = useQuestionnaire().state.context;
  const progress = progressOf(flow);
  return (
    <Stack>
      <Row $spread>
        <h2>Questionnaire</h2>
        {canEdit && progress.answered < progress.total && (
          <ButtonLink to={builderAddress(dpia_id, 'questionnaire')} $look="primary">
            {progress.answered > 0 ? 'Continue answering' : 'Start answering'}
          </ButtonLink>
        )}
      </Row>
      <AnsweredBar {...progress} />
      <TaskList />
      <Endings endings={flow.endings} />
    </Stack>
  );
}

export function InfoPage(): ReactElement {
  return (
    <>
      <Halves>
        <Card $padded>
          <LoadedQuestionnaire>
            <Progress />
          </LoadedQuestionnaire>
        </Card>
        <Stack>
          <DocumentCard />
          <DetailsCard />
        </Stack>
      </Halves>
      <RiskSummary />
      <History />
    </>
  );
}
