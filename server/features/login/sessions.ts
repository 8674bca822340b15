import { randomUUID } from 'node:crypto';
import type { Session } from '#contract/auth';
import { permissionFlags } from '#contract/rules/permissions';
import type { LoginMethod } from '#contract/rules/sign-in';
import { displayName, getAccount, getCompanyInfo, type UserRow } from '#server/features/account/store';
import type { Actor } from '#server/platform/actor';
import { now, secondsFromNow } from '#server/platform/clock';
import type { Config } from '#server/platform/config';
import type { Db, Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import { recordSignIn } from '#server/platform/history';
import { notSignedIn } from '#server/platform/http/admit';
import type { PublicContext } from '#server/platform/http/handlers';
import { hashToken, newToken } from '#server/platform/tokens';
import { nameDevice } from './name-device';
import { authorOf } from './record';
import { findSession, findTokenHolder, lacksRequiredSecondFactor, type SessionRow, type TokenHolder } from './store';

export const ssoOnly = (): Refusal =>
  new Refusal(403, 'Passwords are switched off for your company. Log in with Google or Microsoft.', {
    code: 'sso_only',
  });

/** Somebody who comes by a provider may never have been told their generated password. */
const mustChangePassword = (user: UserRow, method: LoginMethod): boolean =>
  Boolean(user.must_change_password) && method === 'password';

export async function issueTokens(
  tx: Tx,
  config: Config,
  user: UserRow,
  { id: sessionId, generation, method, ends_at }: Pick<SessionRow, 'id' | 'generation' | 'method' | 'ends_at'>,
): Promise<Session> {
  const expiry = (seconds: number): string => (secondsFromNow(seconds) < ends_at ? secondsFromNow(seconds) : ends_at);
  const session = {
    user_id: user.id,
    user_display_name: displayName(user),
    account_short_name: (await getCompanyInfo(tx, user.account_id)).company_name,
    access_token: newToken(),
    refresh_token: newToken(),
    access_token_expires: expiry(config.ACCESS_TOKEN_SECONDS),
    refresh_token_expires: expiry(config.REFRESH_TOKEN_SECONDS),
    user_permissions: permissionFlags(user.type),
    must_change_password: mustChangePassword(user, method),
    must_set_up_two_factor: await lacksRequiredSecondFactor(tx, user),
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

/**
 * Asks for no second factor: whatever lets in a user who may have one goes through `signIn`. A session that another
 * hands over is no fresher than that one, and ends when it would.
 */
export async function startSession(
  tx: Tx,
  { config, ip, userAgent }: PublicContext,
  user: UserRow,
  method: LoginMethod = 'password',
  parent?: SessionRow,
): Promise<Session> {
  if (method === 'password' && (await getAccount(tx, user.account_id)).sso_only) throw ssoOnly();
  const at = now();
  const session = {
    id: randomUUID(),
    account_id: user.account_id,
    user_id: user.id,
    method,
    ip_address: ip,
    device: nameDevice(userAgent),
    generation: 0,
    generation_at: at,
    confirmed_at: parent?.confirmed_at ?? at,
    ends_at: parent?.ends_at ?? secondsFromNow(config.SESSION_LIMIT_SECONDS),
    expires_at: at,
    created_at: at,
  };
  await tx.deleteFrom('sessions').where('user_id', '=', user.id).where('expires_at', '<', at).execute();
  await tx.insertInto('sessions').values(session).execute();
  await recordSignIn(tx, authorOf(user, ip), { action: 'signed_in', method });
  return issueTokens(tx, config, user, session);
}

export async function endSession(db: Db, sessionId: string): Promise<void> {
  await db.deleteFrom('sessions').where('id', '=', sessionId).execute();
}

/** With any sign-in that is half done. */
export async function endSessionsOf(tx: Tx, userId: string, keptId = ''): Promise<void> {
  await tx.deleteFrom('sessions').where('user_id', '=', userId).where('id', '!=', keptId).execute();
  await tx.deleteFrom('sign_in_tickets').where('user_id', '=', userId).execute();
}

export function endOtherSessions(tx: Tx, actor: Actor): Promise<void> {
  return endSessionsOf(tx, actor.userId, actor.sessionId);
}

/** For a call that opens a way in. It must not undo a reset that came after the call was admitted. */
export async function assertStillSignedIn(tx: Tx, actor: Actor): Promise<void> {
  if (!(await findSession(tx, actor.accountId, actor.sessionId))) throw notSignedIn();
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
    mustChangePassword: mustChangePassword(holder, holder.method),
    mustSetUpTwoFactor: await lacksRequiredSecondFactor(db, holder),
  };
}
