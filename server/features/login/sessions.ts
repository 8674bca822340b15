import { randomUUID } from 'node:crypto';
import type { Session } from '#contract/auth';
import { permissionFlags } from '#contract/rules/permissions';
import { displayName, getCompanyInfo, type UserRow } from '#server/features/account/store';
import type { Actor } from '#server/platform/actor';
import { now, secondsFromNow } from '#server/platform/clock';
import type { Config } from '#server/platform/config';
import type { Db, Tx } from '#server/platform/database/schema';
import type { PublicContext } from '#server/platform/http/handlers';
import { hashToken, newToken } from '#server/platform/tokens';
import { findTokenHolder, type TokenHolder } from './store';

export async function issueTokens(
  tx: Tx,
  config: Config,
  user: UserRow,
  sessionId: string,
  generation: number,
): Promise<Session> {
  const session = {
    user_id: user.id,
    user_display_name: displayName(user),
    account_short_name: (await getCompanyInfo(tx, user.account_id)).company_name,
    access_token: newToken(),
    refresh_token: newToken(),
    access_token_expires: secondsFromNow(config.ACCESS_TOKEN_SECONDS),
    refresh_token_expires: secondsFromNow(config.REFRESH_TOKEN_SECONDS),
    user_permissions: permissionFlags(user.type),
    must_change_password: Boolean(user.must_change_password),
  };
  await tx
    .updateTable('sessions')
    .set({ expires_at: session.refresh_token_expires })
    .where('id', '=', sessionId)
    .execute();
  await tx
    .deleteFrom('session_tokens')
    .where('session_id', '=', sessionId)
    .where('refresh_expires_at', '<', now())
    .execute();
  await tx
    .insertInto('session_tokens')
    .values({
      session_id: sessionId,
      generation,
      access_hash: hashToken(session.access_token),
      refresh_hash: hashToken(session.refresh_token),
      access_expires_at: session.access_token_expires,
      refresh_expires_at: session.refresh_token_expires,
    })
    .execute();
  return session;
}

export async function startSession(tx: Tx, { config, ip }: PublicContext, user: UserRow): Promise<Session> {
  const [id, at] = [randomUUID(), now()];
  await tx.deleteFrom('sessions').where('user_id', '=', user.id).where('expires_at', '<', at).execute();
  await tx
    .insertInto('sessions')
    .values({
      id,
      account_id: user.account_id,
      user_id: user.id,
      ip_address: ip,
      generation: 0,
      generation_at: at,
      expires_at: at,
      created_at: at,
    })
    .execute();
  return issueTokens(tx, config, user, id, 0);
}

export async function endSession(db: Db, sessionId: string): Promise<void> {
  await db.deleteFrom('sessions').where('id', '=', sessionId).execute();
}

export async function endOtherSessions(tx: Tx, actor: Actor): Promise<void> {
  await tx.deleteFrom('sessions').where('user_id', '=', actor.userId).where('id', '!=', actor.sessionId).execute();
}

/** Seeing a token proves that its reply arrived. Only then are earlier refresh tokens spent. */
export async function noteTokenSeen(
  db: Db,
  { session_id, generation, session_generation }: TokenHolder,
): Promise<void> {
  if (generation <= session_generation) return;
  await db
    .updateTable('sessions')
    .set({ generation, generation_at: now() })
    .where('id', '=', session_id)
    .where('generation', '<', generation)
    .execute();
}

export async function authenticate(db: Db, accessToken: string): Promise<Actor | undefined> {
  const holder = await findTokenHolder(db, 'access_hash', hashToken(accessToken));
  if (!holder || holder.access_expires_at <= now()) return undefined;
  await noteTokenSeen(db, holder);
  return {
    accountId: holder.account_id,
    userId: holder.id,
    sessionId: holder.session_id,
    name: displayName(holder),
    type: holder.type,
    mustChangePassword: Boolean(holder.must_change_password),
  };
}
