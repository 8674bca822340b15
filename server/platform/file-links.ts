import { createHmac, timingSafeEqual } from 'node:crypto';
import { z } from 'zod';
import type { Actor } from './actor';
import type { Db } from './database/schema';
import { newToken } from './tokens';

const LIFETIME_SECONDS = 15 * 60;

const signedQuery = z.object({ user: z.string(), key: z.string(), expires: z.string(), signature: z.string() });

/** To whom a link was given. `key` is the id of their session or API token, which is no secret. */
export type LinkHolder = Pick<z.infer<typeof signedQuery>, 'user' | 'key'>;

export interface FileLinks {
  /** A path on the app's own origin. */
  create(fileId: string, lifetimeSeconds?: number): string;
}

/** Every link names its holder, so that the audit log can say who fetched it. */
export interface LinkSigner {
  linksFor(actor: Actor): FileLinks;
  /** Nothing, if the link was altered or has expired. */
  holderOf(fileId: string, query: unknown): LinkHolder | undefined;
}

/** The key lives in the database, so that links outlive a restart and hold on every instance. */
export async function createLinkSigner(db: Db): Promise<LinkSigner> {
  await db
    .insertInto('installation')
    .values({ name: 'link_key', value: newToken() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const secret = await db
    .selectFrom('installation')
    .select('value')
    .where('name', '=', 'link_key')
    .executeTakeFirstOrThrow();
  const sign = (fileId: string, { user, key, expires }: LinkHolder & { expires: string }): Buffer =>
    createHmac('sha256', secret.value)
      .update(JSON.stringify([fileId, user, key, expires]))
      .digest();

  return {
    linksFor: ({ userId, sessionId }) => ({
      create(fileId, lifetimeSeconds = LIFETIME_SECONDS) {
        const terms = { user: userId, key: sessionId, expires: String(Date.now() + lifetimeSeconds * 1000) };
        const query = new URLSearchParams({ ...terms, signature: sign(fileId, terms).toString('hex') });
        return `/files/${fileId}?${query.toString()}`;
      },
    }),
    holderOf(fileId, query) {
      const { data: link } = signedQuery.safeParse(query);
      if (!link || !(Number(link.expires) > Date.now())) return undefined;
      const [given, expected] = [Buffer.from(link.signature, 'hex'), sign(fileId, link)];
      return given.length === expected.length && timingSafeEqual(given, expected) ? link : undefined;
    },
  };
}
