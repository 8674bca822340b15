import type { Shortfall, ShortfallQuery, Shortfalls } from '#contract/insights';
import { byId } from '#contract/rules/by-id';
import { TERM_ITEMS, TERMS, type TermItem } from '#contract/rules/flags';
import { CUSTOMER_ROLES, VENDOR_ROLES, type Role } from '#contract/rules/roles';
import { getEntity } from '#server/features/entities/store';
import { filterEntities } from '#server/features/entity-list/filter-entities';
import { fromOptionalJson } from '#server/platform/database/json';
import type { Db } from '#server/platform/database/schema';
import type { FindingKeys, Undertaking } from '#server/platform/database/tables/dpas';
import { pageOf, type Paging } from '#server/platform/paging';
import { fallsShort, promiseInWords } from './compare-promises';
import { quoteInsight } from './store';

/** Entities with the same role and the same terms. */
interface Group extends Pick<FindingKeys, 'terms_key'> {
  user_role: Role;
  size: number;
  /** The id of one of them. */
  example: string;
}

type Promised = Group & { promise: Undertaking };

function readGroups(db: Db, accountId: string): Promise<Group[]> {
  return filterEntities(db, accountId, { status: 'Active' })
    .select((eb) => ['user_role', 'terms_key', eb.fn.countAll<number>().as('size'), eb.fn.min('id').as('example')])
    .groupBy(['user_role', 'terms_key'])
    .execute();
}

const sizeOf = (groups: { size: number }[]): number => groups.reduce((sum, { size }) => sum + size, 0);
const promiseIn = ({ terms_key }: Pick<Group, 'terms_key'>, term: TermItem): Undertaking | null =>
  fromOptionalJson(terms_key)?.[term] ?? null;

/** One group for each different promise that we have made to customers. */
function ourPromises(groups: Group[], term: TermItem): Promised[] {
  const byWords = new Map<string, Promised>();
  for (const group of groups.filter(({ user_role }) => CUSTOMER_ROLES.includes(user_role))) {
    const promise = promiseIn(group, term);
    if (!promise) continue;
    const known = byWords.get(promiseInWords(promise));
    byWords.set(promiseInWords(promise), { ...group, promise, ...known, size: group.size + (known?.size ?? 0) });
  }
  return [...byWords.values()];
}

function customersExposed(term: TermItem, theirs: Undertaking | null, ours: Promised[]): number {
  return theirs ? sizeOf(ours.filter(({ promise }) => fallsShort(term, theirs, promise))) : 0;
}

export async function countShortfalls(db: Db, accountId: string): Promise<Record<TermItem, number>> {
  const groups = await readGroups(db, accountId);
  const vendors = groups.filter(({ user_role }) => VENDOR_ROLES.includes(user_role));
  return byId(TERM_ITEMS, (term) => {
    const ours = ourPromises(groups, term);
    return sizeOf(vendors.filter((vendor) => customersExposed(term, promiseIn(vendor, term), ours) > 0));
  });
}

async function describe(
  db: Db,
  accountId: string,
  entityId: string,
  term: TermItem,
  promise: Undertaking,
): Promise<Omit<Shortfall, 'customers'>> {
  const entity = await getEntity(db, accountId, entityId);
  const insight = promise.kind === 'consent' ? 'prior_permission_new_subprocessor' : TERMS[term].insight;
  const { source } = await quoteInsight(db, accountId, entity.active_dpa_id, insight);
  const is_sub_processor = Boolean(entity.is_sub_processor);
  return { ...entity, entity_id: entity.id, is_sub_processor, source, promise: promiseInWords(promise) };
}

export async function listShortfalls(
  db: Db,
  accountId: string,
  { term, sub_processors_only, ...paging }: ShortfallQuery & Paging,
): Promise<Shortfalls> {
  const groups = await readGroups(db, accountId);
  const ours = ourPromises(groups, term);
  const all = await filterEntities(db, accountId, { status: 'Active' })
    .select(['id', 'terms_key'])
    .where('user_role', 'in', VENDOR_ROLES)
    .$if(sub_processors_only, (query) => query.where('is_sub_processor', '=', 1))
    .orderBy('name_key')
    .execute();
  const known = all.flatMap((vendor) => {
    const promise = promiseIn(vendor, term);
    return promise ? [{ id: vendor.id, promise, customers: customersExposed(term, promise, ours) }] : [];
  });
  const short = known.filter(({ customers }) => customers > 0).toSorted((a, b) => b.customers - a.customers);

  const vendors: Shortfall[] = [];
  for (const { id, promise, customers } of pageOf(short, paging))
    vendors.push({ ...(await describe(db, accountId, id, term, promise)), customers });
  // The strictest promise is the one that would let down the fewest customers, if a vendor made it to us.
  const [strictest] = ours
    .filter(({ promise }) => promise.kind !== 'none')
    .toSorted((a, b) => customersExposed(term, a.promise, ours) - customersExposed(term, b.promise, ours));
  return {
    strictest: strictest ? await describe(db, accountId, strictest.example, term, strictest.promise) : null,
    vendors,
    total: short.length,
    unknown_vendors: all.length - known.length,
    unknown_customers: sizeOf(groups.filter(({ user_role }) => CUSTOMER_ROLES.includes(user_role))) - sizeOf(ours),
  };
}
