import { TOTP } from 'otpauth';

/** What an authenticator app shows now, or so many 30-second steps from now. */
export const codeOf = (secret, steps = 0) => new TOTP({ secret }).generate({ timestamp: Date.now() + steps * 30_000 });

/** The present code is used up by this, so the next to work is `codeOf(secret, 1)`. */
export async function turnOnTwoFactor(user) {
  const { secret } = await user.call('/auth/two_factor/start');
  const firstCode = codeOf(secret);
  const { recovery_codes } = await user.call('/auth/two_factor/turn_on', { code: firstCode });
  return { secret, firstCode, recovery_codes };
}
