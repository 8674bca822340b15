import type { Output } from '#contract/calls';
import { roughHours } from '#contract/rules/breach-deadlines';
import { hasAddress } from '#contract/rules/breach-words';
import { CUSTOMER_ROLES } from '#contract/rules/roles';
import { groupEntities } from '#server/features/entity-list/count-entities';
import type { Db } from '#server/platform/database/schema';
import { pageOf, type Paging } from '#server/platform/paging';
import {
  isCustomer,
  lacksRole,
  nameEntities,
  readEntities,
  wasCustomer,
  withName,
  withSources,
} from './breach-entities';

export type BreachList = Output<'/api/get_breach_notification_list'>;

/** Of active entities: those on the list, the vendors, and those that have no role. */
export async function countBreachList(db: Db, accountId: string): Promise<Record<'yes' | 'no' | 'unknown', number>> {
  const { count } = await groupEntities(db, accountId, 'user_role');
  return {
    yes: count((role) => CUSTOMER_ROLES.includes(role)),
    no: count((role) => role === 'Controller'),
    unknown: count((role) => role === ''),
  };
}

export async function getBreachList(
  db: Db,
  accountId: string,
  { txt, ...paging }: Paging & { txt: string },
): Promise<BreachList> {
  const customers = await readEntities(db, accountId, isCustomer);
  const withoutRole = await nameEntities(db, accountId, lacksRole);
  const matches = withName(customers, txt).toSorted(
    (a, b) => roughHours(a.term.time_period) - roughHours(b.term.time_period),
  );
  return {
    list_of_entitys: await withSources(db, accountId, pageOf(matches, paging)),
    total: matches.length,
    no_customers: customers.length,
    no_entities_missing_role: withoutRole.length,
    entities_missing_role: withoutRole,
    archived_customers: await nameEntities(db, accountId, wasCustomer),
    entities_missing_address: customers.filter((one) => !hasAddress(one)),
    entities_missing_terms: customers.filter(({ term }) => term.contract !== 'read'),
  };
}
