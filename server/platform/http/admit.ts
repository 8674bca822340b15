import type { FastifyRequest } from 'fastify';
import type { Call } from '#contract/call';
import { needsSession } from '#contract/rules/api-token-limits';
import { isAtLeast, NO_PERMISSION } from '#contract/rules/permissions';
import type { Actor } from '../actor';
import { Refusal } from '../errors';
import type { Authenticate } from './handlers';

export const notSignedIn = (): Refusal => new Refusal(401, 'No user is connected');

export function bearerToken(request: FastifyRequest): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
}

export function tokenIn(fields: unknown): string | undefined {
  const token = typeof fields === 'object' && fields !== null && 'access_token' in fields && fields.access_token;
  return typeof token === 'string' ? token : undefined;
}

/** Finds the user behind a token, and checks that they may make the call. */
export async function admit(
  authenticate: Authenticate,
  path: string,
  call: Call,
  token: string | undefined,
): Promise<Actor> {
  const actor = token === undefined ? undefined : await authenticate(token);
  if (!actor) throw notSignedIn();
  if (call.access !== 'public' && !isAtLeast(actor.type, call.access)) throw new Refusal(403, NO_PERMISSION);
  if (actor.apiToken && needsSession(path))
    throw new Refusal(403, 'An API token cannot do this. Sign in to do it.', { code: 'session_required' });
  if (actor.mustChangePassword && !call.beforePasswordChange) {
    throw new Refusal(403, 'Choose a password of your own first.', { code: 'password_change_required' });
  }
  if (actor.mustSetUpTwoFactor && !call.beforeTwoFactor && !call.beforePasswordChange) {
    throw new Refusal(403, 'Set up two-factor sign-in first.', { code: 'two_factor_set_up_required' });
  }
  return actor;
}
