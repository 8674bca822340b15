import { z } from 'zod';
import type { CallTable } from './call';
import { instant, nothing, recordId, status } from './fields';
import { USER_TYPES } from './rules/permissions';
import { LOGIN_METHODS, PROVIDERS } from './rules/sign-in';

const policy = z.object({ sso_only: z.boolean(), two_factor_required: z.boolean() });
export type SignInPolicy = z.infer<typeof policy>;

const ownSecurity = z.object({
  policy,
  two_factor: z.object({ since: instant, recovery_codes_left: z.int() }).nullable(),
  identities: z.array(z.object({ provider: z.enum(PROVIDERS), label: z.string() })),
});
export type OwnSecurity = z.infer<typeof ownSecurity>;

const listedSession = z.object({
  session_id: z.string(),
  is_current: z.boolean(),
  method: z.enum(LOGIN_METHODS),
  device: z.string().describe('Browser and system, as the browser named them.'),
  ip_address: z.string().describe('At sign-in.'),
  started: instant,
  last_active: instant.describe('To within the life of an access token.'),
});
export type ListedSession = z.infer<typeof listedSession>;

const colleague = z.object({
  user_id: z.string(),
  user_display_name: z.string(),
  email: z.string(),
  type: z.enum(USER_TYPES),
  has_two_factor: z.boolean(),
  providers: z.array(z.enum(PROVIDERS)),
});
export type ColleagueSecurity = z.infer<typeof colleague>;

export const securityCalls = {
  '/auth/get_security': {
    summary: 'Read how one signs in, and what the account demands',
    access: 'read_only',
    beforeTwoFactor: true,
    input: nothing,
    output: ownSecurity,
  },
  '/auth/confirm_password': {
    summary: 'Give one’s password again, after a call was refused with the code confirmation_required',
    access: 'read_only',
    beforeTwoFactor: true,
    input: z.object({ password: z.string().min(1, 'Enter your password').max(256) }),
    output: status('success'),
  },
  '/auth/sessions/get_all': {
    summary: 'List one’s own sessions, the last used first',
    access: 'read_only',
    input: nothing,
    output: z.object({ sessions: z.array(listedSession) }),
  },
  '/auth/sessions/end': {
    summary: 'End one of one’s own sessions',
    access: 'read_only',
    input: z.object({ session_id: recordId('session') }),
    output: status('deleted'),
  },
  '/auth/sessions/end_others': {
    summary: 'End all of one’s sessions but this one',
    access: 'read_only',
    input: nothing,
    output: status('deleted'),
  },
  '/auth/colleagues/get_all': {
    summary: 'List how each of the account’s users signs in',
    access: 'admin',
    input: nothing,
    output: z.object({ colleagues: z.array(colleague) }),
  },
  '/auth/colleagues/reset': {
    summary: 'End a colleague’s sessions, alone or with their second factor or linked identities',
    access: 'admin',
    input: z.object({ user_id_to_reset: recordId('user'), reset: z.enum(['sessions', 'two_factor', 'identities']) }),
    output: status('updated'),
  },
  '/auth/update_policy': {
    summary: 'Require two-factor sign-in, or sign-in with Google or Microsoft, of the whole account',
    access: 'owner',
    input: z.object({ update_data: policy.partial() }),
    output: status('updated'),
  },
} as const satisfies CallTable;
