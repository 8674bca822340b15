import * as oidc from 'openid-client';
import { line } from '#contract/fields';
import { CALLBACK_PATH, PROVIDER_NAMES, type Provider } from '#contract/rules/sign-in';
import type { ProviderAnswer, ProviderVisit } from '#contract/sign-in';
import { Refusal } from '#server/platform/errors';
import type { PublicContext } from '#server/platform/http/handlers';
import { issueTicket, spendTicket } from '../tickets';
import { connect } from './connect';
import { exchangeRefusal, wordsOfError } from './failures';
import { PROVIDER_RULES } from './providers';

export interface Identity {
  provider: Provider;
  issuer: string;
  subject: string;
  /** For showing only. */
  label: string;
  vouchedEmail: string | undefined;
}

const textOf = (claim: unknown): string | undefined => line(254).min(1).safeParse(claim).data;

/** Without PUBLIC_URL, the provider's own list of redirect URIs decides which origins will do. */
function assertCallback({ config: { PUBLIC_URL } }: PublicContext, uri: string): void {
  const origin = PUBLIC_URL ?? (URL.canParse(uri) ? new URL(uri).origin : 'the app’s origin');
  if (uri === origin + CALLBACK_PATH && /^https?:/.test(uri)) return;
  throw new Refusal(400, `Open Proviso at ${origin}: a sign-in can return only to ${CALLBACK_PATH} there.`);
}

/** With `sessionId` the visit links an identity, for that session alone. Without, it signs in. */
export async function startVisit(
  context: PublicContext,
  { provider, redirect_uri }: Pick<ProviderAnswer, 'provider' | 'redirect_uri'>,
  sessionId?: string,
): Promise<ProviderVisit> {
  assertCallback(context, redirect_uri);
  const connection = await connect(context, provider);
  const [verifier, state, nonce] = [oidc.randomPKCECodeVerifier(), oidc.randomState(), oidc.randomNonce()];
  const details = { provider, redirectUri: redirect_uri, verifier, state, nonce };
  const { token } = await issueTicket(context.db, 'provider', { sessionId, details });
  const url = oidc.buildAuthorizationUrl(connection, {
    redirect_uri,
    scope: 'openid email profile',
    prompt: 'select_account',
    code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
    state,
    nonce,
  });
  return { authorization_url: url.href, auth_code_token: token };
}

/** Exchanges the code, and says whom the provider's signed ID token names. */
export async function finishVisit(
  context: PublicContext,
  answer: ProviderAnswer,
  sessionId?: string,
): Promise<Identity> {
  const { provider, code, state = '', iss } = answer;
  const ticket = await spendTicket(context.db, 'provider', answer.auth_code_token);
  if (
    ticket?.details.provider !== provider ||
    ticket.details.redirectUri !== answer.redirect_uri ||
    ticket.sessionId !== sessionId
  ) {
    throw new Refusal(400, 'This sign-in has expired, or was not begun here. Start again.');
  }

  const connection = await connect(context, provider);
  const callback = new URL(`${answer.redirect_uri}?${new URLSearchParams({ code, state, ...(iss && { iss }) })}`);
  try {
    const tokens = await oidc.authorizationCodeGrant(connection, callback, {
      pkceCodeVerifier: ticket.details.verifier,
      expectedState: ticket.details.state,
      expectedNonce: ticket.details.nonce,
    });
    // Expecting a nonce makes the library demand an ID token.
    const claims = tokens.claims() as oidc.IDToken;
    return {
      provider,
      issuer: claims.iss,
      subject: claims.sub,
      label: textOf(claims.email) ?? textOf(claims.preferred_username) ?? '',
      vouchedEmail: textOf(PROVIDER_RULES[provider](context.config).vouchedEmail(claims)),
    };
  } catch (error) {
    context.log.warn({ provider, reason: wordsOfError(error) }, 'a provider’s answer was refused');
    throw exchangeRefusal(PROVIDER_NAMES[provider], error);
  }
}
