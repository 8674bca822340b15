import { displayName } from '#server/features/account/store';
import { lacksRequiredSecondFactor } from '#server/features/login/store';
import type { Actor } from '#server/platform/actor';
import { now, secondsFromNow } from '#server/platform/clock';
import type { Db } from '#server/platform/database/schema';
import { hashToken } from '#server/platform/tokens';
import { TOKEN_PREFIX } from './store';

/** Noting every use would make each read wait for the disk. */
const USE_NOTED_EVERY_SECONDS = 60;

/** The user is read afresh each time, so a token has the rights that its user has now. */
export async function authenticateToken(db: Db, token: string): Promise<Actor | undefined> {
  if (!token.startsWith(TOKEN_PREFIX)) return undefined;
  const holder = await db
    .selectFrom('api_tokens as token')
    .innerJoin('users', 'users.id', 'token.user_id')
    .selectAll('users')
    .select(['token.id as token_id', 'token.name as token_name', 'token.last_used_at'])
    .where('token.token_hash', '=', hashToken(token))
    .where((eb) => eb('token.expires_at', 'is', null).or('token.expires_at', '>', now()))
    .executeTakeFirst();
  if (!holder) return undefined;
  if ((holder.last_used_at ?? '') < secondsFromNow(-USE_NOTED_EVERY_SECONDS))
    await db.updateTable('api_tokens').set({ last_used_at: now() }).where('id', '=', holder.token_id).execute();
  return {
    accountId: holder.account_id,
    userId: holder.id,
    sessionId: holder.token_id,
    apiToken: { id: holder.token_id, name: holder.token_name },
    name: displayName(holder),
    type: holder.type,
    // A token does not rest on the password, and a reset of the password deletes it.
    mustChangePassword: false,
    mustSetUpTwoFactor: await lacksRequiredSecondFactor(db, holder),
  };
}
