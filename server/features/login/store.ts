import type { Selectable } from 'kysely';
import type { Db, Tables } from '#server/platform/database/schema';

export type TokenHolder = Selectable<Tables['users']> &
  Pick<Tables['session_tokens'], 'session_id' | 'generation' | 'access_expires_at' | 'refresh_expires_at'> & {
    session_generation: number;
    generation_at: string;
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
    .select(['sessions.generation as session_generation', 'sessions.generation_at'])
    .where(`token.${column}`, '=', hash)
    .executeTakeFirst();
}
