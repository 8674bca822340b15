import { TOTP } from 'otpauth';
import type { Output } from '#contract/calls';
import { getUser } from '#server/features/account/store';
import { now } from '#server/platform/clock';
import type { Tx } from '#server/platform/database/schema';
import { write } from '#server/platform/database/write';
import { Refusal } from '#server/platform/errors';
import { recordChange } from '#server/platform/history';
import type { Context } from '#server/platform/http/handlers';
import { assertConfirmed } from '../security/confirm';
import { endOtherSessions } from '../sessions';
import { checkCode, unlessRefused } from './check-code';
import { clearSecondFactor } from './clear-second-factor';
import { replaceRecoveryCodes } from './recovery-codes';
import { findSecondFactor } from './store';

const NEEDS = {
  on: 'Two-factor sign-in is not on.',
  begun: 'Two-factor sign-in is on already, or setting it up has not begun.',
};

async function withCode<Result>(
  { db, actor }: Context,
  needs: keyof typeof NEEDS,
  code: string,
  change: (tx: Tx) => Promise<Result>,
): Promise<Result> {
  const result = await write(db, actor.accountId, async (tx) => {
    const factor = await findSecondFactor(tx, actor.userId);
    if (!factor || (factor.confirmed_at ? 'on' : 'begun') !== needs) throw new Refusal(409, NEEDS[needs]);
    return (await checkCode(tx, actor, factor, code)) ?? change(tx);
  });
  return unlessRefused<Result>(result);
}

export function startSecondFactor({ db, actor }: Context): Promise<Output<'/auth/two_factor/start'>> {
  return write(db, actor.accountId, async (tx) => {
    if ((await findSecondFactor(tx, actor.userId))?.confirmed_at)
      throw new Refusal(409, 'Two-factor sign-in is on already.');
    await assertConfirmed(tx, actor);
    await clearSecondFactor(tx, actor, actor.userId);
    const totp = new TOTP({ issuer: 'Proviso', label: (await getUser(tx, actor.accountId, actor.userId)).email });
    const secret = totp.secret.base32;
    await tx
      .insertInto('second_factors')
      .values({ account_id: actor.accountId, user_id: actor.userId, secret, confirmed_at: null, last_step: 0 })
      .execute();
    return { secret, otpauth_uri: totp.toString() };
  });
}

/** The other sessions end, so that every session of a user with a second factor has passed it. */
export function turnOn(context: Context, code: string): Promise<string[]> {
  const { actor } = context;
  return withCode(context, 'begun', code, async (tx) => {
    await tx.updateTable('second_factors').set({ confirmed_at: now() }).where('user_id', '=', actor.userId).execute();
    await endOtherSessions(tx, actor);
    await recordChange(tx, actor, { subject: 'user', subjectId: actor.userId, action: 'two_factor_turned_on' });
    return replaceRecoveryCodes(tx, actor.userId);
  });
}

export function renewRecoveryCodes(context: Context, code: string): Promise<string[]> {
  const { actor } = context;
  return withCode(context, 'on', code, async (tx) => {
    await recordChange(tx, actor, { subject: 'user', subjectId: actor.userId, action: 'recovery_codes_replaced' });
    return replaceRecoveryCodes(tx, actor.userId);
  });
}

export async function turnOff(context: Context, code: string): Promise<void> {
  await withCode(context, 'on', code, (tx) => clearSecondFactor(tx, context.actor, context.actor.userId));
}
