import type { SignInReply } from '#contract/auth';
import type { LoginMethod } from '#contract/rules/sign-in';
import type { UserRow } from '#server/features/account/store';
import type { Tx } from '#server/platform/database/schema';
import type { PublicContext } from '#server/platform/http/handlers';
import { hashToken } from '#server/platform/tokens';
import { startSession } from './sessions';
import { issueTicket } from './tickets';
import { findSecondFactor } from './two-factor/store';

/** Changes with the password, so that a new one voids a sign-in that is half done. */
export const passwordMarkOf = (user: UserRow): string => hashToken(user.password_hash);

/** For a user who has passed their first factor, whichever it was. */
export async function signIn(tx: Tx, context: PublicContext, user: UserRow, method: LoginMethod): Promise<SignInReply> {
  if (!(await findSecondFactor(tx, user.id))?.confirmed_at) return startSession(tx, context, user, method);
  const details = { method, passwordMark: passwordMarkOf(user) };
  const { token } = await issueTicket(tx, 'second_factor', { userId: user.id, details });
  return { status: 'two_factor_required', two_factor_token: token };
}
