import type { Dashboard } from '#contract/dashboard';
import { byId } from '#contract/rules/by-id';
import { CLAUSE_IDS } from '#contract/rules/clauses';
import { COUNTRY_CODES } from '#contract/rules/countries';
import { CLAUSE_STATUSES } from '#contract/rules/finding-words';
import { hasStatus } from '#server/features/dpas/finding-keys';
import { lawKey, lawsIn } from '#server/features/dpas/summarise';
import { countEntities, groupEntities } from '#server/features/entity-list/count-entities';
import { countSamples } from '#server/features/samples/store';
import type { Db } from '#server/platform/database/schema';

type Counts = Pick<
  Dashboard,
  'updating' | 'entities' | 'clause_coverage' | 'entities_by_worst_flag' | 'governing_laws'
>;

/** Each figure is what one filter of the entity list finds. */
export async function countContracts(db: Db, accountId: string): Promise<Counts> {
  const [roles, clauses, laws, high, medium, low, processing, samples] = await Promise.all([
    groupEntities(db, accountId, 'user_role'),
    groupEntities(db, accountId, 'clause_key'),
    groupEntities(db, accountId, 'applicable_laws'),
    countEntities(db, accountId, { status: 'Active', worstFlag: 'high' }),
    countEntities(db, accountId, { status: 'Active', worstFlag: 'medium' }),
    countEntities(db, accountId, { status: 'Active', worstFlag: 'low' }),
    countEntities(db, accountId, { status: 'Processing' }),
    countSamples(db, accountId),
  ]);
  const named = new Set(laws.values.flatMap((key) => lawsIn(key ?? '')));
  return {
    updating: processing > 0,
    entities: {
      total: roles.count(() => true),
      customers: roles.count((role) => role === 'Processor'),
      vendors: roles.count((role) => role === 'Controller'),
      both: roles.count((role) => role === 'Both'),
      samples,
    },
    clause_coverage: byId(CLAUSE_IDS, (id) =>
      byId(CLAUSE_STATUSES, (status) => clauses.count((key) => key !== null && hasStatus(key, id, status))),
    ),
    entities_by_worst_flag: { high, medium, low },
    governing_laws: COUNTRY_CODES.filter((country) => named.has(country))
      .map((country) => ({ country, count: laws.count((key) => Boolean(key?.includes(lawKey([country])))) }))
      .toSorted((a, b) => b.count - a.count),
  };
}
