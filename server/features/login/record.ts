import type { LoginMethod } from '#contract/rules/sign-in';
import { displayName, type UserRow } from '#server/features/account/store';
import type { Author } from '#server/platform/actor';
import type { Tx } from '#server/platform/database/schema';
import { recordSignIn } from '#server/platform/history';

/** For what a user does before they have a session. */
export function authorOf(user: UserRow, ip: string): Author & { userId: string } {
  return { accountId: user.account_id, userId: user.id, name: displayName(user), ip };
}

export function recordFailure(tx: Tx, user: UserRow, ip: string, method: LoginMethod, reason: string): Promise<void> {
  return recordSignIn(tx, authorOf(user, ip), { action: 'sign_in_failed', method, reason });
}
