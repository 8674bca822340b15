import type { Output } from '#contract/calls';
import type { Period } from '#contract/findings';
import type { InsightEntity, InsightFilter } from '#contract/insights';
import { particularsOf } from '#contract/rules/facts';
import { BREACH_LIST, type InsightId } from '#contract/rules/insights';
import { CUSTOMER_ROLES } from '#contract/rules/roles';
import { groupEntities } from '#server/features/entity-list/count-entities';
import { filterEntities } from '#server/features/entity-list/filter-entities';
import { sortedPage } from '#server/features/entity-list/list-entities';
import { fromOptionalJson } from '#server/platform/database/json';
import type { Db } from '#server/platform/database/schema';
import type { Paging } from '#server/platform/paging';
import { answersIn } from './count-answers';
import { quoteInsight, selectAnswering } from './store';

export async function listInsight(
  db: Db,
  accountId: string,
  query: InsightFilter & Paging,
): Promise<Output<'/api/insights/get_list'>> {
  const entities: InsightEntity[] = [];
  for (const row of await sortedPage(db, selectAnswering(db, accountId, query), query)) {
    const { finding, ...read } = await quoteInsight(db, accountId, row.active_dpa_id, query.insight_id);
    entities.push({
      ...row,
      ...read,
      entity_id: row.id,
      is_sub_processor: Boolean(row.is_sub_processor),
      has_dpa: row.active_dpa_id !== null,
      value: finding?.value ?? null,
      time_period: finding?.time_period ?? null,
      particulars: finding ? particularsOf(finding) : [],
    });
  }
  const keys = await groupEntities(db, accountId, 'insight_key', { ...query, status: 'Active' });
  return { entities, answers: answersIn(keys, query.insight_id) };
}

/** The entities whose answer is yes. The breach list's periods are those for reporting a breach. */
export async function listIds(
  db: Db,
  accountId: string,
  id: InsightId,
): Promise<{ ids: string[]; periods: Record<string, Period> }> {
  const listed =
    id === BREACH_LIST
      ? filterEntities(db, accountId, { status: 'Active' }).where('user_role', 'in', CUSTOMER_ROLES)
      : selectAnswering(db, accountId, { insight_id: id, answer: 'yes' });
  const rows = await listed
    .select((eb) => [
      'id',
      eb.selectFrom('dpas').select('summary').whereRef('dpas.id', '=', 'active_dpa_id').as('summary'),
    ])
    .orderBy('name_key')
    .execute();
  const timed = id === BREACH_LIST ? 'includes_breach_notification_time_period' : id;
  const periods = rows.flatMap((row): [string, Period][] => {
    const period = fromOptionalJson(row.summary)?.insights[timed].time_period;
    return period ? [[row.id, period]] : [];
  });
  return { ids: rows.map((row) => row.id), periods: Object.fromEntries(periods) };
}
