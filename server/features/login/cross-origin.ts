import type { Session } from '#contract/auth';
import type { Handover } from '#contract/sign-in';
import { write } from '#server/platform/database/write';
import { Refusal } from '#server/platform/errors';
import type { Context, PublicContext } from '#server/platform/http/handlers';
import { recordFailure } from './record';
import { startSession } from './sessions';
import { findSession, findUser } from './store';
import { issueTicket, spendTicket } from './tickets';

const noLongerValid = (): Refusal => new Refusal(401, 'This sign-in link has expired or has been used. Log in here.');

export function issueHandover({ db, config, actor, origin = '' }: Context): ReturnType<typeof issueTicket> {
  if (!config.CROSS_ORIGIN_LOGIN_ORIGINS.includes(origin)) {
    throw new Refusal(400, 'The request’s Origin header is not among CROSS_ORIGIN_LOGIN_ORIGINS.');
  }
  return issueTicket(db, 'cross_origin', { userId: actor.userId, sessionId: actor.sessionId, details: { origin } });
}

/**
 * No second factor is asked for, because the session that asked for the token has passed it. The browser must come
 * from that session's origin, or a link from anywhere could sign it in as the link's author.
 */
export async function acceptHandover(context: PublicContext, { token, origin }: Handover): Promise<Session> {
  const { db, config, ip } = context;
  const ticket = await spendTicket(db, 'cross_origin', token);
  const user = await findUser(db, ticket?.userId);
  if (!ticket || !user) throw noLongerValid();
  if (origin !== ticket.details.origin || !config.CROSS_ORIGIN_LOGIN_ORIGINS.includes(origin)) {
    await write(db, user.account_id, (tx) => recordFailure(tx, user, ip, 'token', 'The link came from another site'));
    throw new Refusal(403, 'This sign-in link was not opened from a site that may sign you in. Log in here.');
  }
  return write(db, user.account_id, async (tx) => {
    const parent = await findSession(tx, user.account_id, ticket.sessionId ?? '');
    if (!parent) throw noLongerValid();
    return startSession(tx, context, user, 'token', parent);
  });
}
