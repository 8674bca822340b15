import type { Updateable } from 'kysely';
import type { ListedUser } from '#contract/users';
import { displayName, listUsers, toAccountUser, type UserRow } from '#server/features/account/store';
import type { Db, Tables, Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import type { Subject } from '#server/platform/history';
import { listIssuedLinks } from './links/store';

export function asSubject(user: UserRow): Subject {
  return { subject: 'user', subjectId: user.id, subjectName: displayName(user) };
}

export function addressTaken(email: string, field: string): Refusal {
  return new Refusal(409, `${email} already belongs to a user.`, { field });
}

export function saveUser(tx: Tx, { id }: UserRow, changes: Updateable<Tables['users']>): Promise<UserRow> {
  return tx.updateTable('users').set(changes).where('id', '=', id).returningAll().executeTakeFirstOrThrow();
}

export async function listWithWaits(db: Db, accountId: string): Promise<ListedUser[]> {
  const links = new Map((await listIssuedLinks(db, accountId)).map((link) => [link.user_id, link]));
  return (await listUsers(db, accountId)).map((user) => {
    const link = links.get(user.id);
    return {
      ...toAccountUser(user),
      waiting_for: link?.purpose ?? (user.must_change_password ? 'password_change' : null),
      link_expires: link?.expires_at ?? null,
    };
  });
}
