/** An address for each route of the app. `routes.test.ts` fails if a route has none. */

export const PUBLIC_SCREENS = [
  '/login',
  '/forgot-password',
  '/setup',
  '/set-password',
  '/login/callback',
  '/login/token',
];

/** Those that an account with no records has too. */
export const LIST_SCREENS = [
  '/dashboard',
  '/dpas',
  '/dpas/import',
  '/upload-que',
  '/search?page=1&txt=personal',
  '/insights',
  '/insights/shortfalls',
  '/insights/prior_notification_new_subprocessor',
  '/insights/breach-notification',
  '/insights/incidents',
  '/insights/incidents/new',
  '/action-items/all',
  '/notifications?type=queue',
  '/notifications/new',
  '/notifications/outbox',
  '/generate-ropa',
  '/generate-ropa/account',
  '/generate-ropa/transfers',
  '/generate-ropa/adequacy',
  '/generate-ropa/entities',
  '/generate-ropa/import',
  '/generate-ropa/edit',
  '/assessment/list',
  '/assessment/create/info',
  '/no/such/page',
];

export const ACCOUNT_SCREENS = [
  'profile',
  'security',
  'change-password',
  'api-tokens',
  'company-info',
  'company-files',
  'billing',
  'all-users',
  'dpa-clauses-edit',
  'flags/dpa-clauses',
  'flags/dpa-info',
  'review-wording',
  'audit-log',
  'background-work',
  'leaving',
].map((page) => `/account/${page}`);

/** `{kind}` stands for the id of a record that `fillWithLongNames` makes. */
export const RECORD_SCREENS = [
  ...['', '/dpa', '/info', '/contact', '/attachments', '/ropa', '/history'].map((tab) => `/entity/{entity}${tab}`),
  '/upload-que/item/{upload}',
  '/generate-ropa/edit/{ropa}',
  ...['', '/record', '/history'].map((tab) => `/insights/incidents/{incident}${tab}`),
  '/notifications/drafts/{draft}',
  '/notifications/recipients/{draft}',
  '/notifications/que/{queued}',
  '/notifications/sent/{sent}',
  '/respond/objected/{answerToken}',
  '/assessment/create/attachments/{assessment}',
  '/assessment/create/finish/{assessment}',
  ...['', '/attachments', '/questionnaire', '/doc'].map((tab) => `/assessment/builder/{assessment}${tab}`),
];

export const ALL_SCREENS = [...PUBLIC_SCREENS, ...LIST_SCREENS, ...ACCOUNT_SCREENS, ...RECORD_SCREENS];
