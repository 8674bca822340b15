import type { HistoryEntry } from '#contract/entities';

const PAUSE_MS = 10 * 60_000;

function continues(newer: HistoryEntry, older: HistoryEntry): boolean {
  return (
    [newer, older].every(({ action }) => action === 'answered') &&
    newer.field === older.field &&
    newer.actor_name === older.actor_name &&
    newer.before === older.after &&
    Date.parse(newer.at) - Date.parse(older.at) < PAUSE_MS
  );
}

/** An answer is saved at each pause in the typing. All of those saves are stored, but they read as one change. */
export function joinSittings(newestFirst: HistoryEntry[]): HistoryEntry[] {
  const joined: HistoryEntry[] = [];
  for (const entry of newestFirst) {
    const last = joined.at(-1);
    if (last && continues(last, entry))
      Object.assign(last, { before: entry.before, reason: last.reason ?? entry.reason });
    else joined.push({ ...entry });
  }
  return joined;
}
