import type { Backup } from '#contract/assessment-documents';
import { DAY_MS, MINUTE_MS } from '#contract/rules/durations';

const LATEST_KEPT = 5;
export const MOST_AUTOSAVES = 60;

/** Up to each age, one autosave is kept for each author and period. */
const PERIODS = [
  { age: 60 * MINUTE_MS, period: 5 * MINUTE_MS },
  { age: DAY_MS, period: 60 * MINUTE_MS },
  { age: 14 * DAY_MS, period: DAY_MS },
];
const OLDEST_PERIOD = 7 * DAY_MS;

/** The autosaves that can go, among versions listed newest first. */
export function surplusAutosaves(versions: Backup[], now: number): number[] {
  const autosaves = versions.filter(({ backup_type }) => backup_type === 'autosave');
  const taken = new Set<string>();
  const kept = autosaves.filter(({ author, created }, index) => {
    const at = Date.parse(created);
    const period = PERIODS.find(({ age }) => now - at < age)?.period ?? OLDEST_PERIOD;
    const slot = `${author} ${period} ${Math.floor(at / period)}`;
    const isLastOfSlot = !taken.has(slot);
    taken.add(slot);
    return index < LATEST_KEPT || isLastOfSlot;
  });
  const survivors = new Set(kept.slice(0, MOST_AUTOSAVES));
  return autosaves.filter((version) => !survivors.has(version)).map(({ doc_version_id }) => doc_version_id);
}
