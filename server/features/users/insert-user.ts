import { randomUUID } from 'node:crypto';
import { emailKey, type UserRow } from '#server/features/account/store';
import type { Author } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import { toJson } from '#server/platform/database/json';
import type { Tx } from '#server/platform/database/schema';
import { recordChange } from '#server/platform/history';
import { addressTaken, asSubject } from './store';

type UserFields = Pick<
  UserRow,
  'email' | 'first_name' | 'last_name' | 'type' | 'password_hash' | 'must_change_password'
>;

export async function insertUser(tx: Tx, author: Author, fields: UserFields): Promise<UserRow> {
  const user = await tx
    .insertInto('users')
    .values({
      ...fields,
      id: randomUUID(),
      account_id: author.accountId,
      email_key: emailKey(fields.email),
      cache_data: 1,
      settings: toJson({}),
      created_at: now(),
    })
    .onConflict((conflict) => conflict.column('email_key').doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!user) throw addressTaken(fields.email, 'new_user_email');
  await recordChange(tx, author, {
    ...asSubject(user),
    action: 'created',
    after: { email: user.email, type: user.type },
  });
  return user;
}
