import { sql, type Selectable } from 'kysely';
import type { EntityInfo, EntityListItem, EntityQuery, EntitySort } from '#contract/entities';
import { fold } from '#contract/rules/fold';
import { fromOptionalJson } from '#server/platform/database/json';
import type { Db, Tables } from '#server/platform/database/schema';
import { found } from '#server/platform/errors';

export type EntityRow = Selectable<Tables['entities']>;

const ORDERS = {
  newest: ['entities.created_at', 'desc'],
  oldest: ['entities.created_at', 'asc'],
  'a-z': ['entities.name_key', 'asc'],
  'z-a': ['entities.name_key', 'desc'],
} as const satisfies Record<EntitySort, unknown>;

export async function getEntity(db: Db, accountId: string, entityId: string): Promise<EntityRow> {
  return found(
    await db
      .selectFrom('entities')
      .selectAll()
      .where('account_id', '=', accountId)
      .where('id', '=', entityId)
      .executeTakeFirst(),
    'entity',
  );
}

export function describeEntity(row: EntityRow): Omit<EntityInfo, 'processing' | 'dpas'> {
  return {
    ...row,
    entity_id: row.id,
    date_added: row.created_at,
    active: Boolean(row.active),
    active_dpa: row.active_dpa_id,
  };
}

export async function listEntities(
  db: Db,
  accountId: string,
  { page, recordsPerPage, sortBy, txt }: EntityQuery,
): Promise<{ entities: EntityListItem[]; total: number }> {
  const pattern = `%${fold(txt ?? '').replace(/[!%_]/g, '!$&')}%`;
  const matching = db
    .selectFrom('entities')
    .where('entities.account_id', '=', accountId)
    .$if(Boolean(txt), (query) => query.where(sql<boolean>`name_key like ${pattern} escape '!'`));
  const [column, direction] = ORDERS[sortBy];

  const { total } = await matching.select((eb) => eb.fn.countAll<number>().as('total')).executeTakeFirstOrThrow();
  const rows = await matching
    .leftJoin('dpas', 'dpas.id', 'entities.active_dpa_id')
    .selectAll('entities')
    .select(['dpas.status', 'dpas.summary'])
    .select((outer) =>
      outer
        .selectFrom('dpas as own')
        .select((eb) => eb.fn.countAll<number>().as('count'))
        .whereRef('own.account_id', '=', 'entities.account_id')
        .whereRef('own.entity_id', '=', 'entities.id')
        .where('own.status', '=', 'processing')
        .as('running'),
    )
    .orderBy(column, direction)
    .orderBy('entities.id', direction)
    .$call((query) => (page ? query.limit(recordsPerPage).offset((page - 1) * recordsPerPage) : query))
    .execute();

  const entities = rows.map(({ status, summary, running, ...row }) => ({
    ...describeEntity(row),
    processing: Boolean(running),
    analysis_failed: status === 'failed',
    clause_statuses: fromOptionalJson(summary)?.statuses ?? null,
  }));
  return { entities, total };
}
