import type { FastifyReply } from 'fastify';
import type { ErrorReply } from '#contract/fields';
import { Refusal } from '../errors';

const SENTENCES: Record<number, string> = {
  400: 'The request is malformed. Its body must be a JSON object.',
  413: 'The request is too large.',
  415: 'Send the request as application/json.',
  429: 'Too many requests. Wait a minute, then try again.',
};

function asRefusal(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  const { statusCode = 500, code } = error as { statusCode?: number; code?: string };
  if (statusCode < 500) return new Refusal(statusCode, SENTENCES[statusCode] ?? 'The request was refused.');
  if (code === 'ENOSPC' || code === 'SQLITE_FULL')
    return new Refusal(507, 'The server’s disk is full, so nothing was saved.');
  return undefined;
}

export function replyWithError(reply: FastifyReply, error: unknown): FastifyReply {
  const { statusCode, message, details } =
    asRefusal(error) ??
    new Refusal(500, `Something went wrong on the server. Its log has more, under ${reply.request.id}.`);
  if (statusCode >= 500) reply.log.error({ err: error }, 'request failed');
  return reply.code(statusCode).send({ status: 'error', error: message, ...details } satisfies ErrorReply);
}
