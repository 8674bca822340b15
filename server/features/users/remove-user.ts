import { displayName, getUser } from '#server/features/account/store';
import type { Actor } from '#server/platform/actor';
import type { Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import { recordChange } from '#server/platform/history';
import { endAccess } from './access';
import { assertMayManage, assertNotLastOwner } from './authority';
import { findSuccessor, handOver } from './hand-over';
import { expireLinks } from './links/store';
import { asSubject } from './store';

/** The row goes, and with it every way in and the claim on the address. History holds its own copy of the name. */
export async function removeUser(tx: Tx, actor: Actor, userId: string, successorId?: string): Promise<void> {
  const user = await getUser(tx, actor.accountId, userId);
  assertMayManage(actor, user.type);
  await assertNotLastOwner(tx, user);
  if (user.id === actor.userId && !successorId)
    throw new Refusal(400, 'To remove yourself, name the colleague who takes over your work.', {
      field: 'hand_over_to',
    });

  const successor = await findSuccessor(tx, actor, user, successorId);
  await handOver(tx, actor, user, successor);
  await expireLinks(tx, 'issuer_id', user.id);
  await endAccess(tx, actor, user, 'Its user was removed');
  await tx.deleteFrom('users').where('id', '=', user.id).execute();
  await recordChange(tx, actor, {
    ...asSubject(user),
    action: 'deleted',
    before: { email: user.email, type: user.type },
    reason: `Work handed over to ${displayName(successor)}`,
  });
}
