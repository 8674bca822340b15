import { randomUUID } from 'node:crypto';
import type { NewUser } from '#contract/account';
import { isAtLeast } from '#contract/rules/permissions';
import type { Author } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import { toJson } from '#server/platform/database/json';
import type { Tx } from '#server/platform/database/schema';
import { write } from '#server/platform/database/write';
import { Refusal } from '#server/platform/errors';
import { recordChange } from '#server/platform/history';
import type { Context } from '#server/platform/http/handlers';
import { hashPassword } from '#server/platform/passwords';
import { newToken } from '#server/platform/tokens';
import { emailKey, type UserRow } from './store';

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
  if (!user) throw new Refusal(409, `${fields.email} already belongs to a user.`, { field: 'new_user_email' });
  await recordChange(tx, author, {
    subject: 'user',
    subjectId: user.id,
    action: 'created',
    after: { email: user.email, type: user.type },
  });
  return user;
}

export async function addUser(
  { db, actor }: Context,
  input: NewUser,
): Promise<{ user: UserRow; generatedPassword: string | null }> {
  if (!isAtLeast(actor.type, input.new_user_type)) throw new Refusal(403, 'Only an owner can add another owner.');
  const password = input.new_password || newToken(12);
  const isGenerated = !input.new_password;
  const fields = {
    email: input.new_user_email,
    first_name: input.new_user_first_name,
    last_name: input.new_user_last_name,
    type: input.new_user_type,
    password_hash: await hashPassword(password),
    must_change_password: Number(isGenerated),
  };
  const user = await write(db, actor.accountId, (tx) => insertUser(tx, actor, fields));
  return { user, generatedPassword: isGenerated ? password : null };
}
