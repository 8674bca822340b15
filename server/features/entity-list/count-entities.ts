import type { SelectQueryBuilder } from 'kysely';
import type { EntityFilter } from '#contract/entity-list';
import type { Db, Tables } from '#server/platform/database/schema';
import { filterEntities } from './filter-entities';

export async function countSelected(entities: SelectQueryBuilder<Tables, 'entities', object>): Promise<number> {
  return (await entities.select((eb) => eb.fn.countAll<number>().as('total')).executeTakeFirstOrThrow()).total;
}

export function countEntities(db: Db, accountId: string, filter: EntityFilter): Promise<number> {
  return countSelected(filterEntities(db, accountId, filter));
}

type Key = 'user_role' | 'clause_key' | 'insight_key' | 'applicable_laws';

export interface Groups<Value> {
  values: Value[];
  count: (holds: (value: Value) => boolean) => number;
}

/** The entities that pass a filter, counted by one column. There are far fewer groups than entities. */
export async function groupEntities<Column extends Key>(
  db: Db,
  accountId: string,
  column: Column,
  filter: EntityFilter = { status: 'Active' },
): Promise<Groups<Tables['entities'][Column]>> {
  const groups = await filterEntities(db, accountId, filter)
    .select((eb) => [
      eb.ref<Key>(column).$castTo<Tables['entities'][Column]>().as('value'),
      eb.fn.countAll<number>().as('size'),
    ])
    .groupBy(column as Key)
    .$castTo<{ value: Tables['entities'][Column]; size: number }>()
    .execute();
  return {
    values: groups.map(({ value }) => value),
    count: (holds) => groups.reduce((sum, { value, size }) => (holds(value) ? sum + size : sum), 0),
  };
}
