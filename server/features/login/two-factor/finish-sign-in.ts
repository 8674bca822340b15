import type { Session } from '#contract/auth';
import { write } from '#server/platform/database/write';
import { Refusal } from '#server/platform/errors';
import type { PublicContext } from '#server/platform/http/handlers';
import { authorOf, recordFailure } from '../record';
import { startSession } from '../sessions';
import { passwordMarkOf } from '../sign-in';
import { findUser } from '../store';
import { readTicket, spendTicket } from '../tickets';
import { checkCode, unlessRefused } from './check-code';
import { findSecondFactor } from './store';

const lapsed = (): Refusal => new Refusal(401, 'This sign-in has expired. Log in again.');

export async function finishSignIn(
  context: PublicContext,
  { two_factor_token, code }: { two_factor_token: string; code: string },
): Promise<Session> {
  const { db, ip } = context;
  const ticket = await readTicket(db, 'second_factor', two_factor_token);
  const user = await findUser(db, ticket?.userId);
  if (!ticket || !user || ticket.details.passwordMark !== passwordMarkOf(user)) throw lapsed();
  const { method } = ticket.details;

  const result = await write(db, user.account_id, async (tx) => {
    const factor = await findSecondFactor(tx, user.id);
    if (!factor?.confirmed_at) throw lapsed();
    const refusal = await checkCode(tx, authorOf(user, ip), factor, code);
    if (refusal) {
      await recordFailure(tx, user, ip, method, 'Wrong two-factor code');
      return refusal;
    }
    if (!(await spendTicket(tx, 'second_factor', two_factor_token))) throw lapsed();
    return startSession(tx, context, user, method);
  });
  return unlessRefused(result);
}
