import { randomUUID } from 'node:crypto';
import { now, secondsFromNow } from '../clock';
import type { Db } from '../database/schema';

const LEASE_SECONDS = 15;

export interface Lease {
  /** Takes or renews it, unless another process has it. */
  hold(): Promise<boolean>;
  isHeld(): boolean;
  release(): Promise<void>;
}

/** One process sends at a time, so the rate limit holds for the installation and a dead sender can be noticed. */
export function createLease(db: Db, isOnlyProcess: boolean): Lease {
  if (isOnlyProcess) return { hold: async () => true, isHeld: () => true, release: async () => undefined };
  const holder = randomUUID();
  let heldUntil = '';
  return {
    async hold() {
      const expires_at = secondsFromNow(LEASE_SECONDS);
      const { numUpdatedRows } = await db
        .updateTable('mail_lease')
        .set({ holder, expires_at })
        .where((eb) => eb('holder', '=', holder).or('expires_at', '<', now()))
        .executeTakeFirst();
      heldUntil = numUpdatedRows > 0 ? expires_at : '';
      return heldUntil !== '';
    },
    isHeld: () => heldUntil > now(),
    async release() {
      if (!heldUntil) return;
      heldUntil = '';
      await db.updateTable('mail_lease').set({ expires_at: '' }).where('holder', '=', holder).execute();
    },
  };
}
