import { getAccount, type UserRow } from '#server/features/account/store';
import { revokeTokensOf } from '#server/features/api-tokens/revoke-token';
import { forgetAttempts } from '#server/features/login/check-password';
import { endSessionsOf } from '#server/features/login/sessions';
import type { Author } from '#server/platform/actor';
import type { Db, Tx } from '#server/platform/database/schema';
import { deleteLinks } from './links/store';
import { saveUser } from './store';

export type StoredPassword = Pick<UserRow, 'password_hash' | 'must_change_password'>;

export async function mayUsePassword(db: Db, user: UserRow): Promise<boolean> {
  return !(await getAccount(db, user.account_id)).sso_only;
}

/** Ends whatever lets a request in as this user without logging in again, apart from the author's own session. */
export async function endAccess(
  tx: Tx,
  author: Author & { sessionId?: string },
  user: UserRow,
  reason: string,
): Promise<void> {
  await endSessionsOf(tx, user.id, author.sessionId);
  await revokeTokensOf(tx, author, user.id, reason);
}

/** Nothing that the old password opened outlives it, and wrong guesses at it no longer hold the user up. */
export async function replacePassword(tx: Tx, author: Author, user: UserRow, password: StoredPassword): Promise<void> {
  await saveUser(tx, user, password);
  await deleteLinks(tx, user.id);
  await endAccess(tx, author, user, 'Its user’s password was reset');
  await forgetAttempts(tx, user.email);
}
