import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import type { Installation } from '#contract/installation';
import type { Config } from '../config';
import { Refusal } from '../errors';
import { configuredProviders } from '../sign-in-settings';

const CLIENT = fileURLToPath(new URL('../client', import.meta.url));
const NOT_A_PAGE = /^\/(api|auth|assets|files)(\/|$)/;

function installationOf(config: Config): Installation {
  const { POSTHOG_KEY: key, POSTHOG_HOST: host } = config;
  return {
    apiBase: config.API_BASE_URL ?? '/api',
    authBase: config.AUTH_BASE_URL ?? '/auth',
    hasMailServer: config.SMTP_URL !== undefined,
    signInProviders: configuredProviders(config),
    termsUrl: config.TERMS_URL,
    privacyUrl: config.PRIVACY_URL,
    ipLookupUrl: config.IP_LOOKUP_URL,
    analytics: key && host ? { key, host } : undefined,
  };
}

/** Every other path gets the app's one page, with this response's nonce and the installation's settings. */
export async function serveClient(app: FastifyInstance, config: Config): Promise<void> {
  await app.register(fastifyStatic, {
    root: join(CLIENT, 'assets'),
    prefix: '/assets/',
    immutable: true,
    maxAge: '1y',
  });
  const installation = encodeURIComponent(JSON.stringify(installationOf(config)));

  app.get('/*', async (request, reply) => {
    if (NOT_A_PAGE.test(request.url)) return reply.callNotFound();
    const page = await readFile(join(CLIENT, 'index.html'), 'utf8');
    return reply
      .type('text/html; charset=utf-8')
      .header('cache-control', 'no-store')
      .send(
        page
          .replaceAll('__NONCE__', reply.cspNonce.style)
          .replace('name="installation" content=""', `name="installation" content="${installation}"`),
      );
  });
  app.setNotFoundHandler(async () => {
    throw new Refusal(404, 'There is no such call. /api/openapi.json lists them, with their methods.');
  });
}
