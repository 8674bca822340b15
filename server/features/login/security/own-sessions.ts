import type { ListedSession } from '#contract/security';
import { now } from '#server/platform/clock';
import { write } from '#server/platform/database/write';
import { found, Refusal } from '#server/platform/errors';
import { recordSignIn } from '#server/platform/history';
import type { Context } from '#server/platform/http/handlers';
import { endOtherSessions, endSession } from '../sessions';
import { findSession } from '../store';

export async function listOwnSessions({ db, actor }: Context): Promise<ListedSession[]> {
  const sessions = await db
    .selectFrom('sessions')
    .select([
      'id as session_id',
      'method',
      'device',
      'ip_address',
      'created_at as started',
      'generation_at as last_active',
    ])
    .where('user_id', '=', actor.userId)
    .where('expires_at', '>', now())
    .orderBy('generation_at', 'desc')
    .execute();
  return sessions.map((session) => ({ ...session, is_current: session.session_id === actor.sessionId }));
}

export function endOwnSession({ db, actor }: Context, sessionId: string): Promise<void> {
  return write(db, actor.accountId, async (tx) => {
    const { user_id, method } = found(await findSession(tx, actor.accountId, sessionId), 'session');
    if (user_id !== actor.userId) throw new Refusal(403, 'This session is not yours.', { code: 'not_yours' });
    await endSession(tx, sessionId);
    await recordSignIn(tx, actor, { action: 'session_ended', method, reason: 'Signed out from another session' });
  });
}

export function endOwnOtherSessions({ db, actor }: Context): Promise<void> {
  return write(db, actor.accountId, async (tx) => {
    await endOtherSessions(tx, actor);
    await recordSignIn(tx, actor, { action: 'session_ended', reason: 'Signed out everywhere else' });
  });
}
