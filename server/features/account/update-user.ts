import type { Input } from '#contract/calls';
import { deleteLinks } from '#server/features/users/links/store';
import { asSubject } from '#server/features/users/store';
import type { Actor } from '#server/platform/actor';
import type { Tx } from '#server/platform/database/schema';
import { recordChange, recordFieldChanges } from '#server/platform/history';
import { getUser, type UserRow } from './store';

export async function updateOwnProfile(
  tx: Tx,
  actor: Actor,
  { cache_data, ...names }: Input<'/api/user/update_user_info'>['update_data'],
): Promise<UserRow> {
  const before = await getUser(tx, actor.accountId, actor.userId);
  await recordFieldChanges(tx, actor, { ...asSubject(before), before, after: names });
  return tx
    .updateTable('users')
    .set({ ...names, cache_data: Number(cache_data ?? before.cache_data) })
    .where('id', '=', actor.userId)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function setOwnPassword(tx: Tx, actor: Actor, passwordHash: string): Promise<void> {
  await tx
    .updateTable('users')
    .set({ password_hash: passwordHash, must_change_password: 0 })
    .where('id', '=', actor.userId)
    .execute();
  await deleteLinks(tx, actor.userId);
  await recordChange(tx, actor, {
    subject: 'user',
    subjectId: actor.userId,
    subjectName: actor.name,
    action: 'password_changed',
  });
}
