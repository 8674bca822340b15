import type { Selectable } from 'kysely';
import type { UserRow } from '#server/features/account/store';
import type { Db, Tables } from '#server/platform/database/schema';

export type SessionRow = Selectable<Tables['sessions']>;

export type TokenHolder = Selectable<Tables['users']> &
  Pick<Tables['session_tokens'], 'session_id' | 'generation' | 'access_expires_at' | 'refresh_expires_at'> &
  Pick<SessionRow, 'generation_at' | 'method' | 'ends_at'> & {
    session_generation: number;
  };

export function findTokenHolder(
  db: Db,
  column: 'access_hash' | 'refresh_hash',
  hash: string,
): Promise<TokenHolder | undefined> {
  return db
    .selectFrom('session_tokens as token')
    .innerJoin('sessions', 'sessions.id', 'token.session_id')
    .innerJoin('users', 'users.id', 'sessions.user_id')
    .selectAll('users')
    .select(['token.session_id', 'token.generation', 'token.access_expires_at', 'token.refresh_expires_at'])
    .select([
      'sessions.generation as session_generation',
      'sessions.generation_at',
      'sessions.method',
      'sessions.ends_at',
    ])
    .where(`token.${column}`, '=', hash)
    .executeTakeFirst();
}

export function findSession(db: Db, accountId: string, id: string): Promise<SessionRow | undefined> {
  return db
    .selectFrom('sessions')
    .selectAll()
    .where('account_id', '=', accountId)
    .where('id', '=', id)
    .executeTakeFirst();
}

/** For the user that a ticket or an identity names, before any account is known. */
export async function findUser(db: Db, id: string | undefined): Promise<UserRow | undefined> {
  return id ? db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirst() : undefined;
}

export async function lacksRequiredSecondFactor(db: Db, user: UserRow): Promise<boolean> {
  const lacking = await db
    .selectFrom('accounts')
    .leftJoin('second_factors', (join) => join.on('second_factors.user_id', '=', user.id))
    .select('accounts.id')
    .where('accounts.id', '=', user.account_id)
    .where('two_factor_required', '=', 1)
    .where('confirmed_at', 'is', null)
    .executeTakeFirst();
  return lacking !== undefined;
}
