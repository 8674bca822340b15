import compress from '@fastify/compress';
import multipart from '@fastify/multipart';
import rateLimit from '@fastify/rate-limit';
import { fastify, LogController, type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { calls, type CallPath } from '#contract/calls';
import { MAX_FILE_BYTES } from '#contract/rules/limits';
import type { Services } from '../services';
import { acceptJson } from './accept-json';
import { createAllowances, tooManyFromAddress } from './allowances';
import { drainOnClose } from './drain';
import { endStalledRequests } from './end-stalled-requests';
import { replyWithError } from './error-reply';
import type { Authenticate, Handlers } from './handlers';
import { MAX_FIELD_KB, MAX_FORM_FIELDS, MAX_REQUEST_MINUTES } from './limits';
import { openApiDocument } from './openapi';
import { sharedRateLimitStore } from './rate-limit-store';
import { registerCall } from './register-call';
import { REQUEST_ID, requestIds } from './request-ids';
import { addSecurityHeaders } from './security-headers';
import { serveClient } from './serve-client';
import { serveFiles, type WrittenFiles } from './serve-files';
import { serveHealth } from './serve-health';
import { openSharedCounts } from './shared-counts';

/** The route is logged, and never the address asked for, which may hold a signature or search text. */
function logRequests(app: FastifyInstance): void {
  app.addHook('onRequest', async ({ id }, reply) => void reply.header(REQUEST_ID, id));
  app.addHook('onResponse', async ({ method, routeOptions, log }, { statusCode, elapsedTime }) => {
    const level = statusCode >= 400 ? 'info' : 'debug';
    log[level]({ method, route: routeOptions.url, statusCode, ms: Math.round(elapsedTime) }, 'request');
  });
}

export async function createServer(
  services: Services,
  handlers: Handlers<typeof calls>,
  authenticate: Authenticate,
  writtenFiles: WrittenFiles,
): Promise<FastifyInstance> {
  const app = fastify({
    loggerInstance: services.log as FastifyBaseLogger,
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: requestIds(services.config.TRUSTED_PROXIES),
    // `drainOnClose` answers for the one, and has waited for the requests under way before the other.
    return503OnClosing: false,
    forceCloseConnections: true,
    trustProxy: services.config.TRUSTED_PROXIES ?? false,
    requestTimeout: MAX_REQUEST_MINUTES * 60_000,
    frameworkErrors: (error, _request, reply) => void replyWithError(reply, error),
  });
  app.setErrorHandler((error, _request, reply) => replyWithError(reply, error));
  acceptJson(app);
  endStalledRequests(app, services.config.REQUEST_STALL_SECONDS);
  logRequests(app);
  await addSecurityHeaders(app, services.config);
  drainOnClose(app);
  await app.register(compress, { encodings: ['gzip'], globalDecompression: false });
  const counts = openSharedCounts(services);
  await app.register(rateLimit, {
    global: false,
    store: counts && sharedRateLimitStore(counts),
    errorResponseBuilder: (_request, count) => tooManyFromAddress(count),
  });
  await app.register(multipart, {
    throwFileSizeLimit: false,
    limits: { fileSize: MAX_FILE_BYTES, files: 1, fields: MAX_FORM_FIELDS, fieldSize: MAX_FIELD_KB * 1024 },
  });

  const gate = { authenticate, allowances: createAllowances(services.config.REQUESTS_PER_MINUTE, counts) };
  for (const path of Object.keys(calls) as CallPath[]) {
    registerCall(app, services, gate, { path, call: calls[path], handle: handlers[path] });
  }
  let openApi: object | undefined;
  app.get('/api/openapi.json', async () => (openApi ??= openApiDocument(calls)));
  serveHealth(app, services);
  serveFiles(app, services, writtenFiles);
  await serveClient(app, services.config);
  return app;
}
