import * as oidc from 'openid-client';
import { PROVIDER_NAMES, type Provider } from '#contract/rules/sign-in';
import { Refusal } from '#server/platform/errors';
import type { PublicContext } from '#server/platform/http/handlers';
import { clientAt } from '#server/platform/sign-in-settings';
import { wordsOfError, unreachable } from './failures';
import { PROVIDER_RULES } from './providers';

const TIMEOUT_SECONDS = 10;
/** What Microsoft's own libraries allow. The nonce, and not the clock, is what stops a token being used again. */
const CLOCK_TOLERANCE_SECONDS = 300;

/** Discovers anew for each step of a sign-in, so that no process holds stale endpoints or keys. */
export async function connect({ config, log }: PublicContext, provider: Provider): Promise<oidc.Configuration> {
  const name = PROVIDER_NAMES[provider];
  const client = clientAt(config, provider);
  if (!client) throw new Refusal(400, `Sign-in with ${name} is not set up on this server.`);
  const { discover, route, issuer } = PROVIDER_RULES[provider](config);
  // The settings allow plain HTTP on loopback alone.
  const plainHttp = issuer.startsWith('http:') ? [oidc.allowInsecureRequests] : [];
  try {
    const metadata = { client_secret: client.secret, [oidc.clockTolerance]: CLOCK_TOLERANCE_SECONDS };
    const connection = await oidc.discovery(new URL(discover), client.id, metadata, undefined, {
      timeout: TIMEOUT_SECONDS,
      execute: [oidc.enableNonRepudiationChecks, ...plainHttp],
      [oidc.customFetch]: (url, options) => fetch(route(url), options as RequestInit),
    });
    const discovered = connection.serverMetadata().issuer;
    if (discovered !== issuer) throw new Error(`it names the issuer ${discovered}, not ${issuer}`);
    return connection;
  } catch (error) {
    log.warn({ provider, reason: wordsOfError(error) }, 'a sign-in provider could not be discovered');
    throw unreachable(name);
  }
}
