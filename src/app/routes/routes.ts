import type { RouteObject } from 'react-router-dom';
import { LoginPage } from '#src/features/login/login-page';
import { NotFoundPage } from '#src/shared/not-found-page';
import { ErrorPage } from '../error-page';
import { RequireGuest, RequireUser } from '../guards';
import { Root } from '../root';
import { account } from './account';
import { assessment } from './assessment';
import { entity } from './entity';
import { incidents } from './incidents';
import { notifications } from './notifications';
import { redirect, screen } from './parts';
import { ropa } from './ropa';

const Shell = screen(() => import('../shell'), 'Shell');

const signedIn: RouteObject[] = [
  redirect('/dpas'),
  { path: 'dpas', Component: screen(() => import('#src/features/entities/list/entity-list-page'), 'EntityListPage') },
  { path: 'dpas/import', Component: screen(() => import('#src/features/imports/entities/import-page'), 'ImportPage') },
  {
    path: 'generate-ropa/import',
    Component: screen(() => import('#src/features/imports/ropa/import-page'), 'RopaImportPage'),
  },
  { path: 'dashboard', Component: screen(() => import('#src/features/dashboard/dashboard-page'), 'DashboardPage') },
  { path: 'insights', Component: screen(() => import('#src/features/insights/insights-page'), 'InsightsPage') },
  {
    path: 'insights/shortfalls',
    Component: screen(() => import('#src/features/insights/shortfalls-page'), 'ShortfallsPage'),
  },
  { path: 'insights/:id', Component: screen(() => import('#src/features/insights/insight-page'), 'InsightPage') },
  {
    path: 'action-items/:flagType?',
    Component: screen(() => import('#src/features/action-items/action-items-page'), 'ActionItemsPage'),
  },
  entity,
  {
    path: 'insights/breach-notification',
    Component: screen(() => import('#src/features/incidents/breach-list-page'), 'BreachListPage'),
  },
  incidents,
  { path: 'search', Component: screen(() => import('#src/features/search/search-page'), 'SearchPage') },
  { path: 'upload-que', Component: screen(() => import('#src/features/uploads/queue-page'), 'QueuePage') },
  { path: 'upload-que/item/:id', Component: screen(() => import('#src/features/uploads/upload-page'), 'UploadPage') },
  account,
  ropa,
  assessment,
  notifications,
];

export const routes: RouteObject[] = [
  {
    Component: Root,
    ErrorBoundary: ErrorPage,
    children: [
      {
        Component: RequireGuest,
        children: [
          { path: 'login', Component: LoginPage },
          {
            path: 'forgot-password',
            Component: screen(() => import('#src/features/login/forgot-password-page'), 'ForgotPasswordPage'),
          },
          { path: 'setup', Component: screen(() => import('#src/features/login/set-up-page'), 'SetUpPage') },
        ],
      },
      {
        path: 'set-password',
        Component: screen(() => import('#src/features/login/set-password-page'), 'SetPasswordPage'),
      },
      { path: 'login/callback', Component: screen(() => import('#src/features/login/callback-page'), 'CallbackPage') },
      { path: 'login/token', Component: screen(() => import('#src/features/login/token-page'), 'TokenPage') },
      {
        path: 'respond/:response/:token',
        Component: screen(() => import('#src/features/notifications/respond-page'), 'RespondPage'),
      },
      {
        Component: Shell,
        children: [{ path: '*', Component: NotFoundPage }],
      },
      {
        Component: RequireUser,
        children: [{ Component: Shell, children: [{ ErrorBoundary: ErrorPage, children: signedIn }] }],
      },
    ],
  },
];
