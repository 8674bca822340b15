import { isAtLeast, type UserType } from '#contract/rules/permissions';
import type { UserRow } from '#server/features/account/store';
import type { Actor } from '#server/platform/actor';
import type { Tx } from '#server/platform/database/schema';
import { recordFieldChanges } from '#server/platform/history';
import { endAccess } from './access';
import { assertMayManage, assertNotLastOwner } from './authority';
import { expireLinks } from './links/store';
import { asSubject, saveUser } from './store';

export async function changeType(tx: Tx, actor: Actor, user: UserRow, type: UserType): Promise<void> {
  if (type === user.type) return;
  assertMayManage(actor, type);
  await assertNotLastOwner(tx, user);
  await saveUser(tx, user, { type });
  await recordFieldChanges(tx, actor, { ...asSubject(user), before: user, after: { type } });

  // An administrator who kept an invitation must not find that it now opens an owner's account.
  await expireLinks(tx, 'user_id', user.id);
  if (isAtLeast(type, user.type)) return;
  await expireLinks(tx, 'issuer_id', user.id);
  await endAccess(tx, user, actor.sessionId);
}
