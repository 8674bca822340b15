import * as oidc from 'openid-client';
import { PROVIDER_NAMES, type Provider } from '#contract/rules/sign-in';
import { Refusal } from '#server/platform/errors';
import type { PublicContext } from '#server/platform/http/handlers';
import { clientAt } from '#server/platform/sign-in-settings';
import { PROVIDER_RULES } from './providers';

const TIMEOUT_SECONDS = 10;

/** The library's errors carry the tokens that caused them, so only their words are logged. */
export function reasonOf(error: unknown): string {
  if (error instanceof oidc.ResponseBodyError) return `${error.error}: ${error.error_description ?? ''}`;
  return [error, (error as Error).cause].flatMap((part) => (part instanceof Error ? part.message : [])).join(': ');
}

/** Discovers anew for each step of a sign-in, so that no process holds stale endpoints or keys. */
export async function connect({ config, log }: PublicContext, provider: Provider): Promise<oidc.Configuration> {
  const name = PROVIDER_NAMES[provider];
  const client = clientAt(config, provider);
  if (!client) throw new Refusal(400, `Sign-in with ${name} is not set up on this server.`);
  const { discover, route, issuer } = PROVIDER_RULES[provider](config);
  // The settings allow plain HTTP on loopback alone.
  const plainHttp = issuer.startsWith('http:') ? [oidc.allowInsecureRequests] : [];
  try {
    const connection = await oidc.discovery(new URL(discover), client.id, client.secret, undefined, {
      timeout: TIMEOUT_SECONDS,
      execute: [oidc.enableNonRepudiationChecks, ...plainHttp],
      [oidc.customFetch]: (url, options) => fetch(route(url), options as RequestInit),
    });
    const discovered = connection.serverMetadata().issuer;
    if (discovered !== issuer) throw new Error(`it names the issuer ${discovered}, not ${issuer}`);
    return connection;
  } catch (error) {
    log.warn({ provider, reason: reasonOf(error) }, 'a sign-in provider could not be discovered');
    throw new Refusal(502, `Proviso cannot reach ${name} just now. Try again. The server’s log has the cause.`);
  }
}
