import { CALLBACK_PATH, PROVIDER_NAMES, type Provider } from '#contract/rules/sign-in';
import type { ProviderAnswer, ProviderVisit } from '#contract/sign-in';
import type { ProviderReturn } from '#machines/session/setup';

const VISIT = 'proviso.visit';

type Purpose = 'login' | 'link';
type Departure = Pick<ProviderAnswer, 'provider' | 'redirect_uri'>;
type Kept = Departure & { purpose: Purpose; auth_code_token: string };

/**
 * Gives the address to go to. The server makes the PKCE challenge, since plain HTTP has no `crypto.subtle`. Its token
 * stays in this tab, so a code is of no use in any other.
 */
export async function prepareVisit(
  purpose: Purpose,
  provider: Provider,
  start: (departure: Departure) => Promise<ProviderVisit>,
): Promise<string> {
  const departure = { provider, redirect_uri: window.location.origin + CALLBACK_PATH };
  const { authorization_url, auth_code_token } = await start(departure);
  sessionStorage.setItem(VISIT, JSON.stringify({ ...departure, purpose, auth_code_token } satisfies Kept));
  return authorization_url;
}

/** Works once. Anyone can write an address, so none of its words are shown. */
export function takeReturn(query: URLSearchParams): { purpose: Purpose; answer: ProviderReturn } {
  const kept = JSON.parse(sessionStorage.getItem(VISIT) ?? 'null') as Kept | null;
  sessionStorage.removeItem(VISIT);
  if (!kept) return { purpose: 'login', answer: { refusal: 'This sign-in was not begun in this tab. Start again.' } };

  const { purpose, ...visit } = kept;
  const [code, state, iss] = ['code', 'state', 'iss'].map((name) => query.get(name) ?? undefined);
  if (code) return { purpose, answer: { ...visit, code, state, iss } };
  const outcome = query.get('error') === 'access_denied' ? 'was cancelled or not allowed' : 'did not succeed';
  return { purpose, answer: { refusal: `The sign-in with ${PROVIDER_NAMES[visit.provider]} ${outcome}.` } };
}
