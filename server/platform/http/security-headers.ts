import cors from '@fastify/cors';
import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';
import type { Config } from '../config';

const SELF = "'self'";
const NONE = "'none'";

export async function addSecurityHeaders(app: FastifyInstance, config: Config): Promise<void> {
  const { PUBLIC_URL, API_BASE_URL, AUTH_BASE_URL, IP_LOOKUP_URL, POSTHOG_KEY, POSTHOG_HOST } = config;
  const otherOrigins = [API_BASE_URL, AUTH_BASE_URL, IP_LOOKUP_URL, POSTHOG_KEY && POSTHOG_HOST].flatMap((url) =>
    url ? [new URL(url).origin] : [],
  );
  const isSecure = PUBLIC_URL?.startsWith('https:') ?? false;

  await app.register(helmet, {
    enableCSPNonces: true,
    strictTransportSecurity: isSecure && { includeSubDomains: false },
    // Browsers ignore these two over plain HTTP, and say so in the console.
    crossOriginOpenerPolicy: isSecure,
    originAgentCluster: isSecure,
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: [NONE],
        scriptSrc: [SELF],
        styleSrc: [SELF],
        imgSrc: [SELF, 'data:', 'blob:'],
        fontSrc: [SELF],
        connectSrc: [SELF, ...otherOrigins],
        workerSrc: [SELF],
        baseUri: [NONE],
        formAction: [SELF],
        frameAncestors: [NONE],
      },
    },
  });

  const ownOrigin = PUBLIC_URL && (API_BASE_URL ?? AUTH_BASE_URL) ? [PUBLIC_URL] : [];
  const signInOrigins = [...ownOrigin, ...config.CROSS_ORIGIN_LOGIN_ORIGINS];
  if (signInOrigins.length === 0) return;
  await app.register(cors, {
    delegator: ({ url }, answer) => answer(null, { origin: url.startsWith('/auth/') ? signInOrigins : ownOrigin }),
  });
}
