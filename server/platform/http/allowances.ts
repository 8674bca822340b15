import { finished } from 'node:stream';
import type { FastifyReply } from 'fastify';
import type { Call } from '#contract/call';
import { countOf } from '#contract/rules/count-of';
import { MINUTE_MS } from '#contract/rules/durations';
import type { Actor } from '../actor';
import { Refusal } from '../errors';
import { CALLS_PER_COSTLY_CALL, MAX_AWAITING_TOKEN } from './limits';
import type { SharedCounts } from './shared-counts';

const REPORTS_PER_LIMIT = 100;

/** Counted in memory, and reported to the other instances in batches, so that a call waits for no write. */
export interface Allowances {
  /** Counts a call against its user's minute, or their API token's. */
  spend(actor: Actor, call: Call, reply: FastifyReply): void;
  /** Takes one of the places for a long request whose token has yet to come, until it has been answered. */
  holdPlace(reply: FastifyReply): void;
}

const rateLimited = (seconds: number, cause: string): Refusal =>
  new Refusal(429, `${cause} Try again in ${countOf(seconds, 'second')}.`, { code: 'rate_limited' });

function tooMany(reply: FastifyReply, seconds: number, cause: string): Refusal {
  reply.header('retry-after', seconds);
  return rateLimited(seconds, cause);
}

/** For a call that has a `perMinute` of its own. The plugin that counts those sets the header. */
export const tooManyFromAddress = ({ max, ttl }: { max: number; ttl: number }): Refusal =>
  rateLimited(Math.ceil(ttl / 1000), `Too many requests: one address may make ${max} of this kind a minute.`);

export function createAllowances(callsPerMinute: number, shared?: SharedCounts): Allowances {
  /** In the order in which they end. */
  const minutes = new Map<string, { endsAt: number; used: number }>();
  let awaiting = 0;

  function count(key: string, limit: number, what: string, reply: FastifyReply): void {
    const now = performance.now();
    for (const [other, { endsAt }] of minutes) {
      if (endsAt > now) break;
      minutes.delete(other);
    }
    const minute = minutes.get(key) ?? { endsAt: now + MINUTE_MS, used: 0 };
    minutes.set(key, minute);
    const batch = Math.ceil(limit / REPORTS_PER_LIMIT);
    const excess = shared?.knownExcess(key);
    if (!excess && ++minute.used <= limit) {
      if (minute.used % batch === 0) shared?.report(key, batch, { max: limit, windowMs: MINUTE_MS });
      return;
    }
    const seconds = Math.ceil((excess ? Date.parse(excess.ends_at) - Date.now() : minute.endsAt - now) / 1000);
    throw tooMany(reply, seconds, `You have reached the limit of ${limit.toLocaleString('en')} ${what} a minute.`);
  }

  return {
    spend({ apiToken, userId }, { costly }, reply) {
      const key = apiToken?.id ?? userId;
      count(key, callsPerMinute, 'requests', reply);
      const costlyLimit = Math.ceil(callsPerMinute / CALLS_PER_COSTLY_CALL);
      if (costly) count(`${key} costly`, costlyLimit, 'exports, imports and other costly requests', reply);
    },
    holdPlace(reply) {
      if (awaiting >= MAX_AWAITING_TOKEN)
        throw tooMany(reply, 5, `${MAX_AWAITING_TOKEN} long requests have yet to send their token. Send yours first.`);
      awaiting++;
      finished(reply.raw, () => awaiting--);
    },
  };
}
