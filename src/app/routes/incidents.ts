import type { RouteObject } from 'react-router-dom';
import { screen } from './parts';

export const incidents: RouteObject = {
  path: 'insights/incidents',
  children: [
    { index: true, Component: screen(() => import('#src/features/incidents/register-page'), 'RegisterPage') },
    { path: 'new', Component: screen(() => import('#src/features/incidents/new-incident-page'), 'NewIncidentPage') },
    {
      path: ':id',
      Component: screen(() => import('#src/features/incidents/incident-layout'), 'IncidentLayout'),
      children: [
        {
          index: true,
          Component: screen(() => import('#src/features/incidents/deadlines/deadlines-page'), 'DeadlinesPage'),
        },
        { path: 'record', Component: screen(() => import('#src/features/incidents/record/record-page'), 'RecordPage') },
        {
          path: 'history',
          Component: screen(() => import('#src/features/incidents/history-page'), 'IncidentHistoryPage'),
        },
      ],
    },
  ],
};
