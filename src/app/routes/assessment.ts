import type { RouteObject } from 'react-router-dom';
import { RequireWriter } from '../guards';
import { redirect, screen } from './parts';

const builder: RouteObject = {
  path: 'builder/:assessmentId',
  Component: screen(() => import('#src/features/assessments/builder-layout'), 'BuilderLayout'),
  children: [
    { index: true, Component: screen(() => import('#src/features/assessments/info/info-page'), 'InfoPage') },
    {
      path: 'attachments',
      Component: screen(() => import('#src/features/assessments/resources/resources-tab'), 'ResourcesTab'),
    },
    {
      path: 'questionnaire/:sectionId?',
      Component: screen(
        () => import('#src/features/assessments/questionnaire/questionnaire-page'),
        'QuestionnairePage',
      ),
    },
    {
      path: 'doc',
      Component: screen(() => import('#src/features/assessments/document/document-page'), 'DocumentPage'),
    },
  ],
};

export const assessment: RouteObject = {
  path: 'assessment',
  children: [
    redirect('list'),
    { path: 'list', Component: screen(() => import('#src/features/assessments/list/list-page'), 'AssessmentListPage') },
    {
      Component: RequireWriter,
      children: [
        {
          path: 'create/info',
          Component: screen(() => import('#src/features/assessments/create/details-step'), 'DetailsStep'),
        },
        {
          path: 'create/attachments/:assessmentId',
          Component: screen(() => import('#src/features/assessments/create/resources-step'), 'ResourcesStep'),
        },
        {
          path: 'create/finish/:assessmentId',
          Component: screen(() => import('#src/features/assessments/create/finish-step'), 'FinishStep'),
        },
      ],
    },
    builder,
  ],
};
