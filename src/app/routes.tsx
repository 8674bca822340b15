import { lazy, type ComponentType } from 'react';
import { Navigate, type RouteObject } from 'react-router-dom';
import { LoginPage } from '#src/features/login/login-page';
import { NotFoundPage } from '#src/shared/not-found-page';
import { ErrorPage } from './error-page';
import { RequireAdmin, RequireGuest, RequireOwner, RequireUser, RequireWriter } from './guards';
import { Root } from './root';

/** Screens load when first shown, behind their guard, so that the login page fetches none of them. */
function screen<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
): ComponentType {
  return lazy<ComponentType>(async () => ({ default: (await load())[name] }));
}

const Shell = screen(() => import('./shell'), 'Shell');

const redirect = (to: string): RouteObject => ({ index: true, element: <Navigate to={to} replace /> });

const entity: RouteObject = {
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

const account: RouteObject = {
  path: 'account',
  Component: screen(() => import('#src/features/account/account-layout'), 'AccountLayout'),
  children: [
    redirect('profile'),
    { path: 'profile', Component: screen(() => import('#src/features/account/profile-page'), 'ProfilePage') },
    { path: 'security', Component: screen(() => import('#src/features/login/security/security-page'), 'SecurityPage') },
    { path: 'company-info', Component: screen(() => import('#src/features/account/company-page'), 'CompanyPage') },
    {
      path: 'company-files',
      Component: screen(() => import('#src/features/account/company-files-page'), 'CompanyFilesPage'),
    },
    {
      path: 'review-wording',
      Component: screen(() => import('#src/features/account/review-wording-page'), 'ReviewWordingPage'),
    },
    {
      path: 'dpa-clauses-edit',
      Component: screen(() => import('#src/features/account/flags/clause-order-page'), 'ClauseOrderPage'),
    },
    {
      path: 'flags/dpa-clauses',
      Component: screen(() => import('#src/features/account/flags/clause-flags-page'), 'ClauseFlagsPage'),
    },
    {
      path: 'flags/dpa-info',
      Component: screen(() => import('#src/features/account/flags/info-flags-page'), 'InfoFlagsPage'),
    },
    { path: 'billing', Component: screen(() => import('#src/features/account/billing-page'), 'BillingPage') },
    { path: 'change-password', Component: screen(() => import('#src/features/account/password-page'), 'PasswordPage') },
    {
      path: 'api-tokens',
      Component: screen(() => import('#src/features/account/api-tokens/api-tokens-page'), 'ApiTokensPage'),
    },
    {
      Component: RequireOwner,
      children: [
        {
          path: 'leaving',
          Component: screen(() => import('#src/features/account/leaving/leaving-page'), 'LeavingPage'),
        },
      ],
    },
    {
      Component: RequireAdmin,
      children: [
        { path: 'audit-log', Component: screen(() => import('#src/features/account/audit/audit-page'), 'AuditPage') },
        { path: 'all-users', Component: screen(() => import('#src/features/account/users/users-page'), 'UsersPage') },
      ],
    },
  ],
};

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

const assessment: RouteObject = {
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

const notifications: RouteObject = {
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

const incidents: RouteObject = {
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

const ropa: RouteObject = {
  path: 'generate-ropa',
  children: [
    {
      Component: screen(() => import('#src/features/ropa/ropa-layout'), 'RopaLayout'),
      children: [
        { index: true, Component: screen(() => import('#src/features/ropa/records/list-page'), 'RecordListPage') },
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
