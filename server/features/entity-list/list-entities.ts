import type { SelectQueryBuilder } from 'kysely';
import type { EntityFilter, EntityListItem, EntitySort } from '#contract/entity-list';
import { byId } from '#contract/rules/by-id';
import { FLAG_LEVELS } from '#contract/rules/flags';
import { groupBy } from '#contract/rules/group-by';
import { DEFAULT_RECORDS_PER_PAGE } from '#contract/rules/limits';
import { SHORTFALL } from '#server/features/dpas/finding-keys';
import { lawsIn } from '#server/features/dpas/summarise';
import { describeEntity, type EntityRow } from '#server/features/entities/store';
import { selectOpenFlags } from '#server/features/flags/store';
import { inBatches } from '#server/platform/database/batches';
import { fromOptionalJson } from '#server/platform/database/json';
import type { Db, Tables } from '#server/platform/database/schema';
import type { Paging } from '#server/platform/paging';
import { countEntities } from './count-entities';
import { filterEntities } from './filter-entities';

const ORDERS = {
  newest: ['created_at', 'desc'],
  oldest: ['created_at', 'asc'],
  'a-z': ['name_key', 'asc'],
  'z-a': ['name_key', 'desc'],
  'effective-newest': ['effective_date', 'desc'],
  'effective-oldest': ['effective_date', 'asc'],
  weakest: [SHORTFALL, 'desc'],
} as const satisfies Record<EntitySort, unknown>;

async function withFindings(db: Db, accountId: string, entities: EntityRow[]): Promise<EntityListItem[]> {
  const ids = entities.map(({ id }) => id);
  const dpas = await db
    .selectFrom('dpas')
    .select(['id', 'entity_id', 'status', 'summary', 'reviewed_at'])
    .where('account_id', '=', accountId)
    .where('entity_id', 'in', ids)
    .execute();
  const flags = await selectOpenFlags(db, accountId)
    .select(['entity_id', 'level'])
    .where('entity_id', 'in', ids)
    .execute();
  const [dpasOf, flagsOf] = [groupBy(dpas, (dpa) => dpa.entity_id), groupBy(flags, (flag) => flag.entity_id)];

  return entities.map((entity) => {
    const own = dpasOf(entity.id);
    const active = own.find(({ id }) => id === entity.active_dpa_id);
    return {
      ...describeEntity(entity),
      processing: own.some(({ status }) => status === 'processing'),
      analysis_failed: active?.status === 'failed',
      is_reviewed: Boolean(active?.reviewed_at),
      clause_statuses: fromOptionalJson(active?.summary ?? null)?.statuses ?? null,
      open_flags: byId(FLAG_LEVELS, (level) => flagsOf(entity.id).filter((flag) => flag.level === level).length),
    };
  });
}

type Entities = SelectQueryBuilder<Tables, 'entities', object>;

/** The page's ids are found first, so that the entities before it are passed over in an index and never read. */
export function sortedPage(
  db: Db,
  matching: Entities,
  { sortBy, page, recordsPerPage = DEFAULT_RECORDS_PER_PAGE }: { sortBy: EntitySort } & Paging,
): Promise<EntityRow[]> {
  const [column, direction] = ORDERS[sortBy];
  const mayBeNull = column !== 'created_at' && column !== 'name_key';
  const sorted = (entities: Entities): Entities =>
    entities
      .orderBy(column, (order) => (mayBeNull ? order[direction]().nullsLast() : order[direction]()))
      .orderBy('id', direction);
  if (!page) return sorted(matching).selectAll().execute();
  const ids = sorted(matching)
    .select('id')
    .limit(recordsPerPage)
    .offset((page - 1) * recordsPerPage);
  return sorted(db.selectFrom('entities').where('id', 'in', ids))
    .selectAll()
    .execute();
}

export async function listEntities(
  db: Db,
  accountId: string,
  query: EntityFilter & { sortBy: EntitySort } & Paging,
): Promise<{ entities: EntityListItem[]; total: number }> {
  const total = await countEntities(db, accountId, query);
  const rows = await sortedPage(db, filterEntities(db, accountId, query), query);
  const entities: EntityListItem[] = [];
  for (const batch of inBatches(rows)) entities.push(...(await withFindings(db, accountId, batch)));
  return { entities, total };
}

export async function listApplicableLaws(db: Db, accountId: string): Promise<string[]> {
  const rows = await filterEntities(db, accountId, {}).select('applicable_laws').distinct().execute();
  return [...new Set(rows.flatMap((row) => lawsIn(row.applicable_laws ?? '')))].toSorted();
}
