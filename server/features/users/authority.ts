import { isAtLeast, NO_PERMISSION, type UserType } from '#contract/rules/permissions';
import { listUsers, type UserRow } from '#server/features/account/store';
import { assertConfirmedInBrowser } from '#server/features/login/security/confirm';
import { assertStillSignedIn } from '#server/features/login/sessions';
import type { Tx } from '#server/platform/database/schema';
import { write } from '#server/platform/database/write';
import { Refusal } from '#server/platform/errors';
import type { Context } from '#server/platform/http/handlers';
import { isWaitingOnLink } from './links/store';

/** Refuses a caller who was demoted, removed or reset after their request was admitted, as when two owners remove each other. */
export function manageUsers<Result>({ db, actor }: Context, change: (tx: Tx) => Promise<Result>): Promise<Result> {
  return write(db, actor.accountId, async (tx) => {
    const caller = await tx.selectFrom('users').select('type').where('id', '=', actor.userId).executeTakeFirst();
    if (!caller || !isAtLeast(caller.type, actor.type)) throw new Refusal(403, NO_PERMISSION);
    await assertStillSignedIn(tx, actor);
    await assertConfirmedInBrowser(tx, actor);
    return change(tx);
  });
}

/** Whoever can set a user's address or password can become them, so managing a type takes as much as granting it. */
export function assertMayManage(caller: { type: UserType }, type: UserType): void {
  if (!isAtLeast(caller.type, type)) throw new Refusal(403, 'Only an owner can add, change or remove an owner.');
}

/** An owner who has yet to use their link does not count: it could lapse and leave nobody. */
export async function assertNotLastOwner(tx: Tx, user: UserRow): Promise<void> {
  if (user.type !== 'owner') return;
  const others = (await listUsers(tx, user.account_id)).filter(({ id, type }) => type === 'owner' && id !== user.id);
  for (const other of others) if (!(await isWaitingOnLink(tx, other.id))) return;
  const advice =
    others.length > 0 ? 'Wait until another owner has used their link.' : 'Make a colleague an owner first.';
  throw new Refusal(409, `The last owner cannot be removed or given another type. ${advice}`, { code: 'last_owner' });
}
