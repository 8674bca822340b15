import type { ApiToken } from '#contract/api-tokens';
import { isAtLeast } from '#contract/rules/permissions';
import { displayName } from '#server/features/account/store';
import type { Actor } from '#server/platform/actor';
import type { Db } from '#server/platform/database/schema';

/** Marks a token as ours, for the server and for tools that look for leaked secrets. */
export const TOKEN_PREFIX = 'proviso_';

export async function listTokens(db: Db, accountId: string): Promise<ApiToken[]> {
  const rows = await db
    .selectFrom('api_tokens as token')
    .innerJoin('users', 'users.id', 'token.user_id')
    .selectAll('users')
    .select(['token.id as token_id', 'token.user_id', 'token.name', 'token.last_characters'])
    .select(['token.created_at as made_at', 'token.expires_at', 'token.last_used_at'])
    .where('token.account_id', '=', accountId)
    .orderBy('made_at', 'desc')
    .execute();
  return rows.map((row) => {
    const { token_id, name, last_characters, user_id, made_at, expires_at, last_used_at } = row;
    const holder = { user_id, user_display_name: displayName(row) };
    return { token_id, name, last_characters, ...holder, created_at: made_at, expires_at, last_used_at };
  });
}

export function mayManage(actor: Actor, token: ApiToken): boolean {
  return token.user_id === actor.userId || isAtLeast(actor.type, 'admin');
}
