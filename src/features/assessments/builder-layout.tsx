import { useSelector } from '@xstate/react';
import { Suspense, type ReactElement } from 'react';
import { NavLink, Outlet, useMatch } from 'react-router-dom';
import type { AssessmentInfo } from '#contract/assessments';
import { builderAddress, LIST } from '#contract/rules/assessment-addresses';
import { ASSESSMENT_TYPES } from '#contract/rules/assessment-types';
import { LoadedPage, PageBody, PageHeading } from '#src/ui/page';
import { Skeleton } from '#src/ui/progress';
import { TabRow } from '#src/ui/tabs';
import { SaveStatus } from './questionnaire/save-status';
import { SaveTrouble } from './questionnaire/save-trouble';
import { QuestionnaireContext, useRunningQuestionnaire } from './questionnaire/use-questionnaire';
import { useAssessmentQuery } from './use-assessment';

const TABS = [
  { tab: undefined, label: 'Overview' },
  { tab: 'questionnaire', label: 'Questionnaire' },
  { tab: 'attachments', label: 'Resources' },
  { tab: 'doc', label: 'Document' },
] as const;

function Builder({ assessment }: { assessment: AssessmentInfo }): ReactElement {
  const { dpia_id, name, type, entityName } = assessment;
  const open = useMatch('/assessment/builder/:id/:tab/*')?.params.tab;
  const questionnaire = useRunningQuestionnaire(assessment);
  // An open question shows the status itself, where it stays in view.
  const isAsking = useSelector(questionnaire, (state) => state.matches({ ready: { screen: 'question' } }));
  return (
    <QuestionnaireContext value={questionnaire}>
      <PageBody>
        <PageHeading
          title={name}
          section={TABS.find(({ tab }) => tab === open)?.label}
          caption={[ASSESSMENT_TYPES[type].name, entityName].filter(Boolean).join(' · ')}
          back={LIST}
          actions={open !== 'doc' && !(open === 'questionnaire' && isAsking) && <SaveStatus />}
        />
        <TabRow as="nav" aria-label="Assessment">
          {TABS.map(({ tab, label }) => (
            <NavLink key={label} to={builderAddress(dpia_id, tab)} end={!tab}>
              {label}
            </NavLink>
          ))}
        </TabRow>
        <Suspense fallback={<Skeleton />}>
          <Outlet context={assessment} />
        </Suspense>
        <SaveTrouble />
      </PageBody>
    </QuestionnaireContext>
  );
}

export function BuilderLayout(): ReactElement {
  return (
    <LoadedPage query={useAssessmentQuery()} back={LIST}>
      {(assessment) => <Builder key={assessment.dpia_id} assessment={assessment} />}
    </LoadedPage>
  );
}
