import { createHmac, timingSafeEqual } from 'node:crypto';
import type { Db } from './database/schema';
import { newToken } from './tokens';

const LIFETIME_MS = 15 * 60 * 1000;

export interface FileLinks {
  /** A path on the app's own origin. */
  create(fileId: string): string;
  isValid(fileId: string, expires: string, signature: string): boolean;
}

/** The key lives in the database, so that links outlive a restart and hold on every instance. */
export async function createFileLinks(db: Db): Promise<FileLinks> {
  await db
    .insertInto('installation')
    .values({ name: 'link_key', value: newToken() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const key = await db
    .selectFrom('installation')
    .select('value')
    .where('name', '=', 'link_key')
    .executeTakeFirstOrThrow();
  const sign = (fileId: string, expires: string): Buffer =>
    createHmac('sha256', key.value).update(`${fileId}/${expires}`).digest();

  return {
    create(fileId) {
      const expires = String(Date.now() + LIFETIME_MS);
      return `/files/${fileId}?expires=${expires}&signature=${sign(fileId, expires).toString('hex')}`;
    },
    isValid(fileId, expires, signature) {
      const [given, expected] = [Buffer.from(signature, 'hex'), sign(fileId, expires)];
      return Number(expires) > Date.now() && given.length === expected.length && timingSafeEqual(given, expected);
    },
  };
}
