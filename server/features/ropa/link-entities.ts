import { getEntity } from '#server/features/entities/store';
import type { Tx } from '#server/platform/database/schema';
import type { RecordRow } from './store';

/** Replaces a record's links, and gives the names before and after, for the history. */
export async function linkEntities(
  tx: Tx,
  { id: record_id, account_id }: RecordRow,
  entityIds: string[],
): Promise<Record<'before' | 'after', string>> {
  async function names(): Promise<string> {
    const linked = await tx
      .selectFrom('ropa_links as link')
      .innerJoin('entities', 'entities.id', 'link.entity_id')
      .select('entity_name')
      .where('link.account_id', '=', account_id)
      .where('record_id', '=', record_id)
      .orderBy('name_key')
      .execute();
    return linked.map(({ entity_name }) => entity_name).join('\n');
  }

  const before = await names();
  await tx.deleteFrom('ropa_links').where('account_id', '=', account_id).where('record_id', '=', record_id).execute();
  for (const entityId of new Set(entityIds)) {
    const { id: entity_id } = await getEntity(tx, account_id, entityId);
    await tx.insertInto('ropa_links').values({ account_id, record_id, entity_id }).execute();
  }
  return { before, after: await names() };
}
