import type { RouteObject } from 'react-router-dom';
import { screen } from './parts';

export const entity: RouteObject = {
  path: 'entity/:id',
  children: [
    { index: true, Component: screen(() => import('#src/features/entities/entity-redirect'), 'EntityRedirect') },
    {
      Component: screen(() => import('#src/features/entities/entity-layout'), 'EntityLayout'),
      children: [
        { path: 'dpa', Component: screen(() => import('#src/features/entities/dpa/dpa-page'), 'DpaPage') },
        { path: 'info', Component: screen(() => import('#src/features/entities/info/info-page'), 'InfoPage') },
        {
          path: 'contact',
          Component: screen(() => import('#src/features/entities/contacts/contacts-page'), 'ContactsPage'),
        },
        {
          path: 'attachments',
          Component: screen(() => import('#src/features/entities/attachments/attachments-page'), 'AttachmentsPage'),
        },
        { path: 'ropa', Component: screen(() => import('#src/features/entities/ropa/ropa-page'), 'RopaPage') },
        { path: 'history', Component: screen(() => import('#src/features/entities/history-page'), 'HistoryPage') },
      ],
    },
  ],
};
