import type { Input } from '#contract/calls';
import { emailKey, findUserByEmail, getUser, type UserRow } from '#server/features/account/store';
import { checkPassword } from '#server/features/login/check-password';
import { removeIdentities } from '#server/features/login/providers/identities';
import type { Actor } from '#server/platform/actor';
import type { Tx } from '#server/platform/database/schema';
import { assertNoneChanged, Refusal } from '#server/platform/errors';
import { recordFieldChanges } from '#server/platform/history';
import type { Context } from '#server/platform/http/handlers';
import { endAccess, mayUsePassword } from './access';
import { assertMayManage, manageUsers } from './authority';
import { changeType } from './change-type';
import { findSuccessor, handOver } from './hand-over';
import { expireLinks } from './links/store';
import { addressTaken, asSubject, saveUser } from './store';

type Edit = Input<'/api/users/update_user'>;

/** Otherwise an unattended screen would be enough to take the account, by a forgotten-password link. */
async function confirmOwnAddress(context: Context, { update_data: { email }, current_password }: Edit): Promise<void> {
  const self = await getUser(context.db, context.actor.accountId, context.actor.userId);
  if (email === undefined || emailKey(email) === self.email_key) return;
  if (!(await mayUsePassword(context.db, self)))
    throw new Refusal(409, 'In an SSO-only account, ask a colleague to change your address.', { field: 'email' });
  if (current_password && (await checkPassword(context, self.email, current_password))) return;
  throw new Refusal(400, 'Enter your current password to change your own address.', { field: 'current_password' });
}

/** What was sent to the old address, or opened with it, no longer lets anyone in. */
async function moveAddress(tx: Tx, actor: Actor, user: UserRow, email: string): Promise<void> {
  if (emailKey(email) === user.email_key) return;
  if (await findUserByEmail(tx, email)) throw addressTaken(email, 'email');
  await saveUser(tx, user, { email_key: emailKey(email) });
  await expireLinks(tx, 'user_id', user.id);
  await endAccess(tx, actor, user, 'Its user was given another address');
  if (user.id !== actor.userId) await removeIdentities(tx, actor, user.id);
}

export async function editUser(context: Context, edit: Edit): Promise<UserRow> {
  const { actor } = context;
  const { type, ...details } = edit.update_data;
  if (edit.user_id_to_update === actor.userId) await confirmOwnAddress(context, edit);

  return manageUsers(context, async (tx) => {
    const user = await getUser(tx, actor.accountId, edit.user_id_to_update);
    const named = edit.hand_over_to && (await findSuccessor(tx, actor, user, edit.hand_over_to));
    assertMayManage(actor, user.type);
    assertNoneChanged(edit.update_data, edit.previous_data, user);

    if (details.email !== undefined) await moveAddress(tx, actor, user, details.email);
    if (type) await changeType(tx, actor, user, type);
    if (type === 'read_only') await handOver(tx, actor, user, named || (await findSuccessor(tx, actor, user)));
    await recordFieldChanges(tx, actor, { ...asSubject(user), before: user, after: details });
    return saveUser(tx, user, { email: user.email, ...details });
  });
}
