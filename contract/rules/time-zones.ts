import { DAY_MS, MINUTE_MS } from './durations';

/** Making a format costs a hundred times as much as using one. */
function formatsBy(locale: string, options: Intl.DateTimeFormatOptions): (zone: string) => Intl.DateTimeFormat {
  const made = new Map<string, Intl.DateTimeFormat>();
  return (timeZone) => {
    const format = made.get(timeZone) ?? new Intl.DateTimeFormat(locale, { ...options, timeZone });
    made.set(timeZone, format);
    return format;
  };
}

const clockIn = formatsBy('sv-SE', { dateStyle: 'short', timeStyle: 'short' });
const wordsIn = formatsBy('en-GB', {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  year: 'numeric',
  hour: '2-digit',
  minute: '2-digit',
  timeZoneName: 'short',
});

export function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

/** What the clocks in `zone` show at that instant, as YYYY-MM-DDTHH:mm. */
export function wallClock(instant: string | number, zone: string): string {
  return clockIn(zone).format(new Date(instant)).replace(' ', 'T');
}

/** A clock change repeats some times and skips others. Such a time is read as the earlier of its two instants. */
export function instantAt(clock: string, zone: string): string {
  const asUtc = Date.parse(`${clock}Z`);
  const offsetAt = (time: number): number =>
    Date.parse(`${wallClock(time, zone)}Z`) - Math.floor(time / MINUTE_MS) * MINUTE_MS;
  const readings = [asUtc - DAY_MS, asUtc + DAY_MS].map((near) => asUtc - offsetAt(near));
  const real = readings.filter((time) => time + offsetAt(time) === asUtc);
  return new Date(Math.min(...(real.length > 0 ? real : readings))).toISOString();
}

/** "Sun 29 Mar 2026, 14:05 CEST". The weekday is there because weekends count. */
export function spellInstant(instant: string, zone: string): string {
  return wordsIn(zone)
    .format(new Date(instant))
    .replace(/^(\w+),/, '$1');
}
