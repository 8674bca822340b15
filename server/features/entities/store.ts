import type { Selectable } from 'kysely';
import type { EntityFields, EntitySummary } from '#contract/entities';
import type { Db, Tables } from '#server/platform/database/schema';
import { found } from '#server/platform/errors';

export type EntityRow = Selectable<Tables['entities']>;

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

export function fieldsOf(row: EntityRow): EntityFields {
  return {
    entity_name: row.entity_name,
    entity_legal_name: row.entity_legal_name,
    entity_address: row.entity_address,
    entity_phone_number: row.entity_phone_number,
    entity_country: row.entity_country,
    entity_region: row.entity_region,
    user_role: row.user_role,
    is_sub_processor: Boolean(row.is_sub_processor),
    is_independent_controller: Boolean(row.is_independent_controller),
    effective_date: row.effective_date,
    active: Boolean(row.active),
  };
}

export function describeEntity(row: EntityRow): Omit<EntitySummary, 'processing'> {
  return { ...fieldsOf(row), entity_id: row.id, date_added: row.created_at };
}
