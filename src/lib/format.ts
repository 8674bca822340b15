const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
const ordinals = new Intl.PluralRules('en-US', { type: 'ordinal' });
const months = new Intl.DateTimeFormat('en-US', { month: 'short' });

/** "Jun 1st, 2024". A calendar date stays the same day in every time zone; an instant shows in the reader's. */
export function formatDate(dateOrInstant: string): string {
  const date = new Date(dateOrInstant.includes('T') ? dateOrInstant : `${dateOrInstant}T12:00`);
  const day = date.getDate();
  return `${months.format(date)} ${day}${SUFFIXES[ordinals.select(day)] ?? 'th'}, ${date.getFullYear()}`;
}

/** "Jun 1st, 2024 @ 3:05 pm". */
export function formatInstant(instant: string): string {
  const date = new Date(instant);
  const [hours, minutes] = [date.getHours(), String(date.getMinutes()).padStart(2, '0')];
  return `${formatDate(instant)} @ ${hours % 12 || 12}:${minutes} ${hours < 12 ? 'am' : 'pm'}`;
}

export function formatSize(bytes: number): string {
  return bytes < 1024 * 1024 ? `${Math.ceil(bytes / 1024)} KB` : `${(bytes / 1024 / 1024).toFixed(1)} MB`;
}

export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

/** "page 4", or "pages 2–5, 9". The numbers must be in order. */
export function formatPages(pages: number[]): string {
  const runs: number[][] = [];
  for (const page of pages) {
    const run = runs.at(-1);
    if (run?.at(-1) === page - 1) run.push(page);
    else runs.push([page]);
  }
  const parts = runs.map((run) => (run.length > 1 ? `${run[0]}–${run.at(-1)}` : `${run[0]}`));
  return `${pages.length === 1 ? 'page' : 'pages'} ${parts.join(', ')}`;
}
