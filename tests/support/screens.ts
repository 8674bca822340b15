/**
 * An address for each route of the app; `routes.test.ts` fails if a route has none. Beside it stands the call that the
 * screen cannot do without, unless it has none of its own.
 */
type Screen = [address: string, call?: string];

export const PUBLIC_SCREENS: Screen[] = [
  ['/login'],
  ['/forgot-password'],
  ['/setup'],
  ['/set-password'],
  ['/login/callback'],
  ['/login/token'],
];

/** Those that an account with no records has too. */
export const LIST_SCREENS: Screen[] = [
  ['/dashboard', '/api/dashboard/get_data'],
  ['/dpas', '/api/entity/get_all'],
  ['/dpas/import'],
  ['/upload-que', '/api/upload_que/get_all'],
  ['/search?page=1&txt=personal', '/api/full_text_search'],
  ['/insights', '/api/insights/get_overview'],
  ['/insights/shortfalls', '/api/insights/get_shortfalls'],
  ['/insights/prior_notification_new_subprocessor', '/api/insights/get_list'],
  ['/insights/breach-notification', '/api/get_breach_notification_list'],
  ['/insights/incidents', '/api/incident/list'],
  ['/insights/incidents/new'],
  ['/action-items/all', '/api/action_items/get_list'],
  ['/notifications?type=queue', '/api/notification/list_all'],
  ['/notifications/new', '/api/notification/setup_get_templates'],
  ['/notifications/outbox', '/api/mail/outbox_list'],
  ['/generate-ropa', '/api/ropa/get_all_custom_ropa_entries'],
  ['/generate-ropa/entities', '/api/ropa/get_all_entity_records'],
  ['/generate-ropa/account', '/api/ropa/get_acct_ropa_overview'],
  ['/generate-ropa/transfers', '/api/ropa/get_transfers'],
  ['/generate-ropa/adequacy', '/api/ropa/get_adequacy'],
  ['/generate-ropa/import'],
  ['/generate-ropa/edit'],
  ['/assessment/list', '/api/dpia/get_list_of_dpias'],
  ['/assessment/create/info'],
  ['/no/such/page'],
];

export const ACCOUNT_SCREENS: Screen[] = [
  ['/account/profile'],
  ['/account/security', '/auth/get_security'],
  ['/account/change-password'],
  ['/account/api-tokens', '/api/api_tokens/get_all'],
  ['/account/company-info', '/api/account/company_info_get'],
  ['/account/company-files', '/api/account/files_get_list'],
  ['/account/billing', '/api/account/billing_get'],
  ['/account/all-users', '/api/users/get_all_users'],
  ['/account/dpa-clauses-edit', '/api/flags/get_custom_settings'],
  ['/account/flags/dpa-clauses'],
  ['/account/flags/dpa-info'],
  ['/account/review-wording', '/api/account/review_wording_get'],
  ['/account/audit-log', '/api/audit/get_events'],
  ['/account/background-work', '/api/jobs/get_all'],
  ['/account/leaving'],
];

/** `{kind}` stands for the id of a record that `fillWithLongNames` makes. */
export const RECORD_SCREENS: Screen[] = [
  ['/entity/{entity}', '/api/entity/get_entity_info'],
  ['/entity/{entity}/dpa', '/api/entity/get_dpa_analysis'],
  ['/entity/{entity}/info', '/api/dpia/get_list_of_dpias'],
  ['/entity/{entity}/contact', '/api/entity/contacts/get_all_info'],
  ['/entity/{entity}/attachments', '/api/entity/attachment/get_attachments'],
  ['/entity/{entity}/ropa', '/api/entity/ropa/get_entity_ropa'],
  ['/entity/{entity}/history', '/api/entity/get_history'],
  ['/upload-que/item/{upload}', '/api/upload_que/get_entity'],
  ['/generate-ropa/edit/{ropa}', '/api/ropa/get_custom_ropa_entry'],
  ['/insights/incidents/{incident}', '/api/incident/get'],
  ['/insights/incidents/{incident}/record'],
  ['/insights/incidents/{incident}/history', '/api/incident/get_history'],
  ['/notifications/drafts/{draft}', '/api/notification/setup_get_notification'],
  ['/notifications/recipients/{draft}', '/api/notification/recipients_get'],
  ['/notifications/que/{queued}', '/api/notification/que_get'],
  ['/notifications/sent/{sent}', '/api/notification/show_sent_emails'],
  ['/respond/objected/{answerToken}', '/api/notification/get_question'],
  ['/assessment/create/attachments/{assessment}', '/api/dpia/get_info'],
  ['/assessment/create/finish/{assessment}'],
  ['/assessment/builder/{assessment}', '/api/dpia/get_history'],
  ['/assessment/builder/{assessment}/attachments'],
  ['/assessment/builder/{assessment}/questionnaire', '/api/dpia/get_all_answers'],
  ['/assessment/builder/{assessment}/doc', '/api/dpia/doc_get'],
];

export const addressOf = (screen: string, ids) => screen.replace(/\{(\w+)\}/, (_, kind) => ids[kind]);

export const ALL_SCREENS = [...PUBLIC_SCREENS, ...LIST_SCREENS, ...ACCOUNT_SCREENS, ...RECORD_SCREENS];
