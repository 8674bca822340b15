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

/** The reader's own calendar day. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function formatSize(bytes: number): string {
  return bytes < 1024 * 1024 ? `${Math.ceil(bytes / 1024)} KB` : `${(bytes / 1024 / 1024).toFixed(1)} MB`;
}
