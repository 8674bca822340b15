import { getAccount, getUser } from '#server/features/account/store';
import type { Actor } from '#server/platform/actor';
import { now, secondsFromNow } from '#server/platform/clock';
import type { Db } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import type { Context } from '#server/platform/http/handlers';
import { checkPassword } from '../check-password';
import { ssoOnly } from '../sessions';
import { findSession } from '../store';

const CONFIRMED_SECONDS = 15 * 60;

/** Before a change to how anyone signs in, so that a browser left open is not enough to take a user over. */
export async function assertConfirmed(db: Db, actor: Actor): Promise<void> {
  const session = await findSession(db, actor.accountId, actor.sessionId);
  if (session && session.confirmed_at > secondsFromNow(-CONFIRMED_SECONDS)) return;
  throw new Refusal(409, 'Confirm that it is you first: give your password, or log in again.', {
    code: 'confirmation_required',
  });
}

/**
 * For the calls that a program may make with no more than a session. It has no screen to leave open, and what opened a
 * session was noted at the login, so that whoever finds one open cannot pass it off as a program's.
 */
export async function assertConfirmedInBrowser(db: Db, actor: Actor): Promise<void> {
  if ((await findSession(db, actor.accountId, actor.sessionId))?.device) await assertConfirmed(db, actor);
}

export async function confirmPassword(context: Context, password: string): Promise<void> {
  const { db, actor } = context;
  if ((await getAccount(db, actor.accountId)).sso_only) throw ssoOnly();
  const { email } = await getUser(db, actor.accountId, actor.userId);
  if (!(await checkPassword(context, email, password)))
    throw new Refusal(400, 'This is not your password.', { field: 'password' });
  await db.updateTable('sessions').set({ confirmed_at: now() }).where('id', '=', actor.sessionId).execute();
}
