import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { OAuth2Issuer, OAuth2Service } from 'oauth2-mock-server';
import { send } from './client';

export const TENANT = '11111111-2222-3333-4444-555555555555';
export const OTHER_TENANT = '99999999-2222-3333-4444-555555555555';

/** The claims of a Google Workspace user. */
export const atGoogle = (email, changes = {}) => ({
  sub: String(Math.random()).slice(2),
  email,
  email_verified: true,
  hd: email.split('@')[1],
  ...changes,
});

/** The claims of an Entra ID user, which never include `email_verified`. */
export const atMicrosoft = (email, changes = {}) => ({
  sub: randomUUID(),
  oid: randomUUID(),
  tid: TENANT,
  ver: '2.0',
  email,
  preferred_username: email,
  ...changes,
});

/** Stands in for both providers on loopback. Whoever goes there is signed in at once, with the claims last given. */
export async function startIdentityProvider() {
  const issuer = new OAuth2Issuer();
  await issuer.keys.generate('RS256');
  const service = new OAuth2Service(issuer);
  let claims = {};

  const http = createServer((request, response) => {
    const tenant = /^\/([^/]+)\/v2\.0\/\.well-known\//.exec(request.url)?.[1];
    if (!tenant) return service.requestHandler(request, response);
    response.setHeader('content-type', 'application/json').end(
      JSON.stringify({
        issuer: `${issuer.url}/${['organizations', 'common'].includes(tenant) ? '{tenantid}' : tenant}/v2.0`,
        authorization_endpoint: `${issuer.url}/authorize`,
        token_endpoint: `${issuer.url}/token`,
        jwks_uri: `${issuer.url}/jwks`,
      }),
    );
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const url = (issuer.url = `http://127.0.0.1:${http.address().port}`);
  service.on('beforeTokenSigning', ({ payload }) =>
    Object.assign(payload, claims.tid && { iss: `${url}/${claims.tid}/v2.0` }, claims),
  );

  const signsIn = (next) => void (claims = next);

  /** Plays the browser from `start` to its return, and gives the input of the call that comes next. */
  async function visit(server, provider, next, start = (input) => send(server, '/auth/start_sign_in_with', input)) {
    signsIn(next);
    const departure = { provider, redirect_uri: `${server.url}/login/callback` };
    const { authorization_url, auth_code_token } = (await start(departure)).body;
    const back = (await fetch(authorization_url, { redirect: 'manual' })).headers.get('location');
    return { ...departure, auth_code_token, ...Object.fromEntries(new URL(back).searchParams) };
  }

  return {
    url,
    service,
    settings: {
      GOOGLE_CLIENT_ID: 'google-client',
      GOOGLE_CLIENT_SECRET: 'google-secret',
      GOOGLE_ISSUER: url,
      MICROSOFT_CLIENT_ID: 'microsoft-client',
      MICROSOFT_CLIENT_SECRET: 'microsoft-secret',
      MICROSOFT_AUTHORITY: url,
    },
    signsIn,
    visit,
    signIn: async (server, provider, next) => send(server, '/auth/sign_in_with', await visit(server, provider, next)),
    stop() {
      http.close();
      http.closeAllConnections();
    },
  };
}
