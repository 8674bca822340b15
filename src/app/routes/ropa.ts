import type { RouteObject } from 'react-router-dom';
import { screen } from './parts';

export const ropa: RouteObject = {
  path: 'generate-ropa',
  children: [
    {
      Component: screen(() => import('#src/features/ropa/ropa-layout'), 'RopaLayout'),
      children: [
        { index: true, Component: screen(() => import('#src/features/ropa/records/list-page'), 'RecordListPage') },
        {
          path: 'entities',
          Component: screen(() => import('#src/features/ropa/records/entity-list-page'), 'EntityRecordsPage'),
        },
        {
          path: 'account',
          Component: screen(() => import('#src/features/ropa/account/account-page'), 'AccountRopaPage'),
        },
        {
          path: 'transfers',
          Component: screen(() => import('#src/features/ropa/transfers/transfers-page'), 'TransfersPage'),
        },
        {
          path: 'adequacy',
          Component: screen(() => import('#src/features/ropa/adequacy/adequacy-page'), 'AdequacyPage'),
        },
      ],
    },
    { path: 'edit/:id?', Component: screen(() => import('#src/features/ropa/records/edit-page'), 'EditPage') },
  ],
};
