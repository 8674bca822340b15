import type { NewAccount, Session } from '#contract/auth';
import { createAccount } from '#server/features/account/create-account';
import type { Db } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import type { PublicContext } from '#server/platform/http/handlers';
import { hashPassword } from '#server/platform/passwords';
import { hashToken, newToken } from '#server/platform/tokens';
import { startSession } from './sessions';

async function hasAccount(db: Db): Promise<boolean> {
  return (await db.selectFrom('accounts').select('id').limit(1).executeTakeFirst()) !== undefined;
}

/** While there is no account, each start makes a new token, and the earlier one stops working. */
export async function newSetUpToken(db: Db): Promise<string | undefined> {
  if (await hasAccount(db)) return undefined;
  const token = newToken();
  const value = hashToken(token);
  await db
    .insertInto('installation')
    .values({ name: 'setup_token_hash', value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
  return token;
}

export async function setUp(
  context: PublicContext,
  { token, password, ...account }: NewAccount & { token: string },
): Promise<Session> {
  const passwordHash = await hashPassword(password, 'password');
  return context.db.transaction().execute(async (tx) => {
    const { numDeletedRows } = await tx
      .deleteFrom('installation')
      .where('name', '=', 'setup_token_hash')
      .where('value', '=', hashToken(token))
      .executeTakeFirst();
    if (numDeletedRows === 0n || (await hasAccount(tx))) {
      throw new Refusal(
        401,
        'This set-up link has been used or replaced. Sign in, or use the link that Proviso printed when it last started.',
      );
    }
    return startSession(tx, context, await createAccount(tx, account, passwordHash));
  });
}
