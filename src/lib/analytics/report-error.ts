import type { ErrorFacts } from './classify';
import { track } from './track';

const QUIET_MS = 60_000;
const reportedAt = new Map<string, number>();

/** The same error is not reported twice within a minute. */
export function reportError(facts: ErrorFacts): void {
  const key = JSON.stringify(facts);
  if (Date.now() - (reportedAt.get(key) ?? -Infinity) < QUIET_MS) return;
  reportedAt.set(key, Date.now());
  track('error', facts);
}
