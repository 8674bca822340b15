import { TOTP } from 'otpauth';
import type { Author } from '#server/platform/actor';
import { now, secondsFromNow } from '#server/platform/clock';
import type { Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import { recordChange } from '#server/platform/history';
import { spendRecoveryCode } from './recovery-codes';
import type { SecondFactor } from './store';

const DAY_SECONDS = 86_400;
const LIMITS = [
  { guesses: 20, seconds: DAY_SECONDS, wait: 'a day' },
  { guesses: 5, seconds: 15 * 60, wait: '15 minutes' },
];

/** Allows for a clock that is one step out, either way. */
function stepOf({ secret }: SecondFactor, token: string): number | undefined {
  if (!/^\d{6}$/.test(token)) return undefined;
  const [totp, timestamp] = [new TOTP({ secret }), Date.now()];
  const drift = totp.validate({ token, timestamp, window: 1 });
  return drift === null ? undefined : totp.counter({ timestamp }) + drift;
}

async function assertMayGuess(tx: Tx, userId: string): Promise<void> {
  const ofUser = tx.deleteFrom('wrong_codes').where('user_id', '=', userId);
  await ofUser.where('at', '<', secondsFromNow(-DAY_SECONDS)).execute();
  const wrong = await tx.selectFrom('wrong_codes').select('at').where('user_id', '=', userId).execute();
  const limit = LIMITS.find(
    ({ guesses, seconds }) => wrong.filter(({ at }) => at > secondsFromNow(-seconds)).length >= guesses,
  );
  if (limit)
    throw new Refusal(429, `Too many wrong codes. Use a recovery code, or wait ${limit.wait}.`, { field: 'code' });
}

/**
 * Uses the code up, or gives the refusal for the caller to throw once the transaction has ended, which must keep the
 * count of guesses. Call it inside `write`, so that guesses sent side by side are judged one by one.
 */
export async function checkCode(
  tx: Tx,
  author: Author,
  factor: SecondFactor,
  code: string,
): Promise<Refusal | undefined> {
  const { user_id } = factor;
  // Recovery codes work past the limit, so that somebody who has the password cannot lock the user out by guessing.
  if (await spendRecoveryCode(tx, user_id, code)) {
    await recordChange(tx, author, { subject: 'user', subjectId: user_id, action: 'recovery_code_used' });
    return undefined;
  }
  await assertMayGuess(tx, user_id);
  const step = stepOf(factor, code.normalize('NFKC').replace(/[\s-]/g, ''));
  if (step === undefined) {
    await tx.insertInto('wrong_codes').values({ user_id, at: now() }).execute();
    return new Refusal(400, 'This code is wrong or has expired.', { field: 'code' });
  }
  if (step <= factor.last_step)
    return new Refusal(400, 'This code has been used. Wait for the next one.', { field: 'code' });
  await tx.updateTable('second_factors').set({ last_step: step }).where('user_id', '=', user_id).execute();
  return undefined;
}

export function unlessRefused<Result>(result: Result | Refusal): Result {
  if (result instanceof Refusal) throw result;
  return result;
}
