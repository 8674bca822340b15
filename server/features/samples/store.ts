import type { SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from '#server/platform/database/schema';

export function selectSamples(db: Db, accountId: string): SelectQueryBuilder<Tables, 'entities', { id: string }> {
  return db.selectFrom('entities').select('id').where('account_id', '=', accountId).where('is_sample', '=', 1);
}

export async function countSamples(db: Db, accountId: string): Promise<number> {
  return (await selectSamples(db, accountId).execute()).length;
}
