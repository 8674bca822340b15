import * as oidc from 'openid-client';
import { Refusal } from '#server/platform/errors';

/** The library's errors carry the tokens that caused them, so only their words are logged. */
export function wordsOfError(error: unknown): string {
  if (error instanceof oidc.ResponseBodyError) return `${error.error}: ${error.error_description ?? ''}`;
  return [error, (error as Error).cause].flatMap((part) => (part instanceof Error ? part.message : [])).join(': ');
}

export const unreachable = (name: string): Refusal =>
  new Refusal(502, `Proviso cannot reach ${name} just now. Try again. The server’s log has the cause.`);

const isBusy = ({ status }: { status: number }): boolean => status === 429 || status >= 500;

function isOutage(error: unknown): boolean {
  if (error instanceof oidc.ResponseBodyError)
    return isBusy(error) || ['temporarily_unavailable', 'server_error'].includes(error.error);
  if (error instanceof oidc.ClientError)
    return error.code === 'OAUTH_TIMEOUT' || (error.cause instanceof Response && isBusy(error.cause));
  return error instanceof TypeError && error.message === 'fetch failed';
}

/** Why a code brought no ID token. Microsoft's secrets expire, and starting again mends nothing then. */
export function exchangeRefusal(name: string, error: unknown): Refusal {
  const isClientRefused =
    error instanceof oidc.WWWAuthenticateChallengeError ||
    (error instanceof oidc.ResponseBodyError && ['invalid_client', 'unauthorized_client'].includes(error.error));
  if (isClientRefused)
    return new Refusal(
      502,
      `${name} refused this server’s client ID or secret, which may have expired. Tell whoever runs Proviso.`,
    );
  return isOutage(error) ? unreachable(name) : new Refusal(400, `${name} did not confirm the sign-in. Start again.`);
}
