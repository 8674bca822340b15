import { emailKey, getAccount, type UserRow } from '#server/features/account/store';
import type { Db, Tx } from '#server/platform/database/schema';
import { hashToken } from '#server/platform/tokens';
import { deleteLinks } from './links/store';
import { saveUser } from './store';

export type StoredPassword = Pick<UserRow, 'password_hash' | 'must_change_password'>;

export async function mayUsePassword(db: Db, user: UserRow): Promise<boolean> {
  return !(await getAccount(db, user.account_id)).sso_only;
}

/** Ends whatever lets a request in as this user without logging in again. */
export async function endAccess(tx: Tx, user: UserRow, keptSessionId = ''): Promise<void> {
  await tx.deleteFrom('sessions').where('user_id', '=', user.id).where('id', '!=', keptSessionId).execute();
  await tx.deleteFrom('sign_in_tickets').where('user_id', '=', user.id).execute();
  await tx.deleteFrom('api_tokens').where('user_id', '=', user.id).execute();
}

/** Nothing that the old password opened outlives it, and wrong guesses at it no longer hold the user up. */
export async function replacePassword(tx: Tx, user: UserRow, password: StoredPassword): Promise<void> {
  await saveUser(tx, user, password);
  await deleteLinks(tx, user.id);
  await endAccess(tx, user);
  await tx
    .deleteFrom('password_attempts')
    .where('email_hash', '=', hashToken(emailKey(user.email)))
    .execute();
}
