import type { Selectable } from 'kysely';
import type { Db, Tables } from '#server/platform/database/schema';

export type SecondFactor = Selectable<Tables['second_factors']>;

export function findSecondFactor(db: Db, userId: string): Promise<SecondFactor | undefined> {
  return db.selectFrom('second_factors').selectAll().where('user_id', '=', userId).executeTakeFirst();
}
