import type { Author } from '#server/platform/actor';
import type { Tx } from '#server/platform/database/schema';
import { recordChange } from '#server/platform/history';

/** The recovery codes go with it. Says whether the user had one. */
export async function clearSecondFactor(tx: Tx, author: Author, userId: string): Promise<boolean> {
  const cleared = await tx
    .deleteFrom('second_factors')
    .where('account_id', '=', author.accountId)
    .where('user_id', '=', userId)
    .returning('confirmed_at')
    .executeTakeFirst();
  if (!cleared?.confirmed_at) return false;
  await recordChange(tx, author, { subject: 'user', subjectId: userId, action: 'two_factor_turned_off' });
  return true;
}
