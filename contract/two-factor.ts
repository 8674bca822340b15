import { z } from 'zod';
import { session, token } from './auth';
import type { CallTable } from './call';
import { line, nothing, status } from './fields';

export const oneTimeCode = z.object({
  code: line(64).min(1, 'Enter a code').describe('Six digits from the authenticator app, or a recovery code.'),
});
export type OneTimeCode = z.infer<typeof oneTimeCode>;

const recoveryCodes = z.object({ recovery_codes: z.array(z.string()).describe('They cannot be read again.') });

export const twoFactorCalls = {
  '/auth/two_factor/login': {
    summary: 'Finish a sign-in that answered two_factor_required',
    access: 'public',
    perMinute: 120,
    input: oneTimeCode.extend({ two_factor_token: token }),
    output: session,
  },
  '/auth/two_factor/start': {
    summary: 'Get a new secret for an authenticator app',
    access: 'read_only',
    beforeTwoFactor: true,
    input: nothing,
    output: z.object({ secret: z.string(), otpauth_uri: z.string() }),
  },
  '/auth/two_factor/turn_on': {
    summary: 'Turn two-factor sign-in on with the app’s first code, which ends one’s other sessions',
    access: 'read_only',
    beforeTwoFactor: true,
    input: oneTimeCode,
    output: recoveryCodes,
  },
  '/auth/two_factor/new_recovery_codes': {
    summary: 'Replace one’s recovery codes',
    access: 'read_only',
    input: oneTimeCode,
    output: recoveryCodes,
  },
  '/auth/two_factor/turn_off': {
    summary: 'Turn two-factor sign-in off. Where the account requires it, it must be set up again at once',
    access: 'read_only',
    input: oneTimeCode,
    output: status('deleted'),
  },
} as const satisfies CallTable;
