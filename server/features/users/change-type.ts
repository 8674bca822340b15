import { isAtLeast, type UserType } from '#contract/rules/permissions';
import { displayName, type UserRow } from '#server/features/account/store';
import type { Actor } from '#server/platform/actor';
import type { Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import { recordFieldChanges } from '#server/platform/history';
import { endAccess, mayUsePassword } from './access';
import { assertMayManage, assertNotLastOwner } from './authority';
import { expireLinks } from './links/store';
import { asSubject, saveUser } from './store';

/** Whoever gave it out could be first to use it, and so become an owner. */
async function assertNoTemporaryPassword(tx: Tx, user: UserRow): Promise<void> {
  if (!user.must_change_password || !(await mayUsePassword(tx, user))) return;
  throw new Refusal(
    409,
    `${displayName(user)} still has a temporary password, which somebody else has seen. Wait until they have changed it, or reset it with a link.`,
  );
}

export async function changeType(tx: Tx, actor: Actor, user: UserRow, type: UserType): Promise<void> {
  if (type === user.type) return;
  assertMayManage(actor, type);
  await assertNotLastOwner(tx, user);
  if (type === 'owner') await assertNoTemporaryPassword(tx, user);
  await saveUser(tx, user, { type });
  await recordFieldChanges(tx, actor, { ...asSubject(user), before: user, after: { type } });

  // An administrator who kept an invitation must not find that it now opens an owner's account.
  await expireLinks(tx, 'user_id', user.id);
  if (isAtLeast(type, user.type)) return;
  await expireLinks(tx, 'issuer_id', user.id);
  await endAccess(tx, actor, user, 'Its user was given a lower type');
}
