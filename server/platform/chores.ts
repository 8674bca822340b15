import type { Logger } from 'pino';
import { HOUR_MS } from '#contract/rules/durations';

/** Housekeeping that nobody waits for: now, and then hourly. Any process may do it, and may be cut off in it. */
export function startChores(log: Logger, chores: Record<string, () => Promise<void>>): void {
  async function doAll(): Promise<void> {
    for (const [chore, run] of Object.entries(chores))
      await run().catch((err: unknown) => log.warn({ err, chore }, 'a chore failed, and is tried again in an hour'));
    setTimeout(() => void doAll(), HOUR_MS).unref();
  }
  void doAll();
}
