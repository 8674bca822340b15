import type { Backup } from '#contract/assessment-documents';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const LATEST_KEPT = 5;
export const MOST_AUTOSAVES = 60;

/** Up to each age, one autosave is kept for each author and period. */
const PERIODS = [
  { age: 60 * MINUTE, period: 5 * MINUTE },
  { age: DAY, period: 60 * MINUTE },
  { age: 14 * DAY, period: DAY },
];
const OLDEST_PERIOD = 7 * DAY;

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
