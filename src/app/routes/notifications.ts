import type { RouteObject } from 'react-router-dom';
import { RequireWriter } from '../guards';
import { screen } from './parts';

export const notifications: RouteObject = {
  path: 'notifications',
  children: [
    { index: true, Component: screen(() => import('#src/features/notifications/list-page'), 'NotificationListPage') },
    {
      Component: RequireWriter,
      children: [
        {
          path: 'outbox',
          Component: screen(() => import('#src/features/notifications/mail/outbox-page'), 'OutboxPage'),
        },
      ],
    },
    {
      Component: screen(() => import('#src/features/notifications/notification-page'), 'NotificationPage'),
      children: ['new', 'drafts/:id', 'recipients/:id', 'que/:id', 'sent/:id'].map((path) => ({ path, element: null })),
    },
  ],
};
