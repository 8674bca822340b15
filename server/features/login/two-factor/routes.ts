import type { twoFactorCalls } from '#contract/two-factor';
import type { Handlers } from '#server/platform/http/handlers';
import { renewRecoveryCodes, startSecondFactor, turnOff, turnOn } from './change-second-factor';
import { finishSignIn } from './finish-sign-in';

export const twoFactorRoutes: Handlers<typeof twoFactorCalls> = {
  '/auth/two_factor/login': finishSignIn,
  '/auth/two_factor/start': startSecondFactor,

  async '/auth/two_factor/turn_on'(context, { code }) {
    return { recovery_codes: await turnOn(context, code) };
  },

  async '/auth/two_factor/new_recovery_codes'(context, { code }) {
    return { recovery_codes: await renewRecoveryCodes(context, code) };
  },

  async '/auth/two_factor/turn_off'(context, { code }) {
    await turnOff(context, code);
    return { status: 'deleted' };
  },
};
