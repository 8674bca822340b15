import { readRegister } from '#server/features/ropa/read-records';
import type { Db } from '#server/platform/database/schema';
import type { Account } from './plan-register';

export async function readAccount(db: Db, accountId: string): Promise<Account> {
  return {
    records: await readRegister(db, accountId),
    entities: await db
      .selectFrom('entities')
      .select(['id', 'entity_name'])
      .where('account_id', '=', accountId)
      .execute(),
  };
}
