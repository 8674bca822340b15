import type { Selectable } from 'kysely';
import type { AccountUser, CompanyInfo } from '#contract/account';
import { fromJson } from '#server/platform/database/json';
import type { Db, Tables } from '#server/platform/database/schema';
import { found } from '#server/platform/errors';

export type UserRow = Selectable<Tables['users']>;

export function emailKey(email: string): string {
  return email.normalize('NFC').toLowerCase();
}

export function displayName({ first_name, last_name }: UserRow): string {
  return `${first_name} ${last_name}`.trim();
}

export function toAccountUser(user: UserRow): AccountUser {
  const { id, first_name, last_name, email, type } = user;
  return { user_id: id, user_display_name: displayName(user), first_name, last_name, email, type };
}

export function findUserByEmail(db: Db, email: string): Promise<UserRow | undefined> {
  return db.selectFrom('users').selectAll().where('email_key', '=', emailKey(email)).executeTakeFirst();
}

export async function getUser(db: Db, accountId: string, userId: string): Promise<UserRow> {
  return found(
    await db
      .selectFrom('users')
      .selectAll()
      .where('account_id', '=', accountId)
      .where('id', '=', userId)
      .executeTakeFirst(),
    'user',
  );
}

export function listUsers(db: Db, accountId: string): Promise<UserRow[]> {
  return db.selectFrom('users').selectAll().where('account_id', '=', accountId).orderBy('created_at').execute();
}

export function getAccount(db: Db, accountId: string): Promise<Selectable<Tables['accounts']>> {
  return db.selectFrom('accounts').selectAll().where('id', '=', accountId).executeTakeFirstOrThrow();
}

export async function getCompanyInfo(db: Db, accountId: string): Promise<CompanyInfo> {
  return fromJson((await getAccount(db, accountId)).company_info);
}
