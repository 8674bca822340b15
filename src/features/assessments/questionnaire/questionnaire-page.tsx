import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { progressOf } from '#contract/rules/flow/progress';
import { riskRegister } from '#contract/rules/risk';
import { openSection } from '#machines/questionnaire/context';
import { Stack } from '#src/ui/layout';
import { media, space } from '#src/ui/theme';
import { AnsweredBar } from '../answered-bar';
import { RiskMatrix } from '../risks/risk-matrix';
import { AllAnswered } from './all-answered';
import { LoadedQuestionnaire } from './loaded-questionnaire';
import { SectionView } from './section-view';
import { TaskList } from './task-list';
import { usePlaceInAddress } from './use-place-in-address';
import { useQuestionnaire } from './use-questionnaire';

const Layout = styled.div`
  display: grid;
  grid-template-columns: ${space(76)} minmax(0, 1fr);
  align-items: start;
  gap: ${space(8)};
  > :first-child {
    position: sticky;
    top: ${space(4)};
    max-height: calc(100vh - ${space(8)});
    overflow-y: auto;
  }
  ${media.narrow} {
    grid-template-columns: minmax(0, 1fr);
    > :first-child {
      position: static;
      order: 1;
      max-height: none;
    }
  }
`;

function Questionnaire(): ReactElement | null {
  const { state } = useQuestionnaire();
  const { context } = state;
  const open = openSection(context);
  const ratings = open?.questions.map(({ question }) => question).filter((question) => question.type === 'risk_rating');
  const stage = ratings?.at(-1)?.stage;
  usePlaceInAddress();
  if (state.matches({ ready: { screen: 'closed' } })) return null;
  return (
    <Layout>
      <Stack>
        <AnsweredBar {...progressOf(context.flow)} />
        <TaskList currentId={open?.section.id} />
        {stage && <RiskMatrix risks={riskRegister(context.flow)} stage={stage} />}
      </Stack>
      {open ? <SectionView key={open.section.id} live={open} /> : <AllAnswered />}
    </Layout>
  );
}

export function QuestionnairePage(): ReactElement {
  return (
    <LoadedQuestionnaire>
      <Questionnaire />
    </LoadedQuestionnaire>
  );
}
