import type { AccountUser } from '#contract/account';
import type { Session } from '#contract/auth';
import type { Output } from '#contract/calls';
import type { EntityListItem } from '#contract/entity-list';
import type { InsightsOverview } from '#contract/insights';
import { byId } from '#contract/rules/by-id';
import { TERM_ITEMS } from '#contract/rules/flags';
import { INSIGHT_IDS } from '#contract/rules/insights';
import { permissionFlags } from '#contract/rules/permissions';

export const PAST = '2020-01-01T00:00:00.000Z';
const FUTURE = '2999-01-01T00:00:00.000Z';

let issued = 0;

/** Each has tokens of its own. */
export function aSession(changes: Partial<Session> = {}): Session {
  issued += 1;
  return {
    user_id: 'user-1',
    user_display_name: 'Test Owner',
    account_short_name: 'Example Retail',
    access_token: `access-${issued}`,
    refresh_token: `refresh-${issued}`,
    access_token_expires: FUTURE,
    refresh_token_expires: FUTURE,
    user_permissions: permissionFlags('owner'),
    must_change_password: false,
    must_set_up_two_factor: false,
    ...changes,
  };
}

export function aUser(changes: Partial<AccountUser> = {}): AccountUser {
  return {
    user_id: 'user-1',
    user_display_name: 'Test Owner',
    first_name: 'Test',
    last_name: 'Owner',
    email: 'owner@example.com',
    type: 'owner',
    ...changes,
  };
}

export function someSettings(
  changes: Partial<Output<'/api/user/get_settings'>> = {},
): Output<'/api/user/get_settings'> {
  return { cache_data: true, sso_only: false, dpa_clauses_sort_order: [], settings: {}, ...changes };
}

export function anEntity(changes: Partial<EntityListItem> = {}): EntityListItem {
  return {
    entity_id: 'entity-1',
    entity_name: 'Example Hosting GmbH',
    entity_legal_name: '',
    entity_address: '',
    entity_phone_number: '',
    entity_country: null,
    entity_region: '',
    user_role: 'Controller',
    is_sub_processor: false,
    is_independent_controller: false,
    effective_date: null,
    date_added: PAST,
    active: true,
    processing: false,
    is_reviewed: false,
    analysis_failed: false,
    clause_statuses: null,
    open_flags: { low: 0, medium: 0, high: 0 },
    ...changes,
  };
}

export function emptyOverview(): InsightsOverview {
  return {
    insights_count: byId(INSIGHT_IDS, () => 0),
    answers: byId(INSIGHT_IDS, () => ({ yes: 0, no: 0, unknown: 0 })),
    shortfalls: byId(TERM_ITEMS, () => 0),
    entities: 0,
    sample_entities: 0,
    updating: false,
  };
}
