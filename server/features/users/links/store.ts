import type { Selectable } from 'kysely';
import { LINK_LIFETIMES, type LinkPurpose } from '#contract/rules/password-links';
import type { UserRow } from '#server/features/account/store';
import { now, secondsFromNow } from '#server/platform/clock';
import type { Db, Tables, Tx } from '#server/platform/database/schema';
import { hashToken, newToken } from '#server/platform/tokens';

type LinkRow = Selectable<Tables['password_links']>;
/** A link from an administrator. It stays listed once it has expired, since its user still has no password. */
type IssuedLink = LinkRow & { purpose: Exclude<LinkPurpose, 'forgotten'> };

export interface NewLink {
  purpose: LinkPurpose;
  /** After the #, the token reaches no proxy's log. */
  path: string;
  expires: string;
}

/** Replaces the user's earlier link of the same purpose. */
export async function createLink(
  tx: Tx,
  user: UserRow,
  purpose: LinkPurpose,
  issuerId: string | null,
): Promise<NewLink> {
  const token = newToken();
  const expires = secondsFromNow(LINK_LIFETIMES[purpose].hours * 3600);
  const fresh = { token_hash: hashToken(token), issuer_id: issuerId, created_at: now(), expires_at: expires };
  await tx
    .insertInto('password_links')
    .values({ ...fresh, account_id: user.account_id, user_id: user.id, purpose })
    .onConflict((conflict) => conflict.columns(['user_id', 'purpose']).doUpdateSet(fresh))
    .execute();
  return { purpose, path: `/set-password#${token}`, expires };
}

export function findLiveLink(db: Db, token: string): Promise<LinkRow | undefined> {
  return db
    .selectFrom('password_links')
    .selectAll()
    .where('token_hash', '=', hashToken(token))
    .where('expires_at', '>', now())
    .executeTakeFirst();
}

export function linksFor(db: Db, userId: string): Promise<LinkRow[]> {
  return db.selectFrom('password_links').selectAll().where('user_id', '=', userId).execute();
}

export function listIssuedLinks(db: Db, accountId: string): Promise<IssuedLink[]> {
  return db
    .selectFrom('password_links')
    .selectAll()
    .where('account_id', '=', accountId)
    .where('purpose', '!=', 'forgotten')
    .$castTo<IssuedLink>()
    .execute();
}

/** Whether the user's password waits on an administrator's link. */
export async function isWaitingOnLink(db: Db, userId: string): Promise<boolean> {
  return (await linksFor(db, userId)).some(({ purpose }) => purpose !== 'forgotten');
}

/** For a user who has a password again. */
export async function deleteLinks(tx: Tx, userId: string): Promise<void> {
  await tx.deleteFrom('password_links').where('user_id', '=', userId).execute();
}

/** For a user who has come by Google or Microsoft, and so waits for nothing. A live password link stays theirs to use. */
export async function settleInvitation(tx: Tx, userId: string): Promise<void> {
  await tx
    .deleteFrom('password_links')
    .where('user_id', '=', userId)
    .where((eb) => eb('purpose', '=', 'invitation').or('expires_at', '<=', now()))
    .execute();
}

/** Ends the links that are for a user, or those that they gave out and may have kept a copy of. */
export async function expireLinks(tx: Tx, whose: 'user_id' | 'issuer_id', userId: string): Promise<void> {
  await tx
    .updateTable('password_links')
    .set({ expires_at: now() })
    .where(whose, '=', userId)
    .where('expires_at', '>', now())
    .execute();
}
