import type { Period } from '../findings';
import { DAY_MS } from './durations';

const DAYS_IN = { hours: 1 / 24, days: 1, weeks: 7 };

const dateOf = (time: number): string => new Date(time).toISOString().slice(0, 10);
const isWeekend = (day: string): boolean => [0, 6].includes(new Date(day).getUTCDay());

export function addDays(day: string, days: number): string {
  return dateOf(Date.parse(day) + days * DAY_MS);
}

/** A month from 31 January ends on the last day of February. */
function addMonths(day: string, months: number): string {
  const start = new Date(day);
  const [year, month] = [start.getUTCFullYear(), start.getUTCMonth() + months];
  return dateOf(Math.min(Date.UTC(year, month, start.getUTCDate()), Date.UTC(year, month + 1, 0)));
}

function addBusinessDays(day: string, days: number): string {
  let end = day;
  for (let left = days; left > 0; left -= isWeekend(end) ? 0 : 1) end = addDays(end, 1);
  return end;
}

/** The last day of a period that starts the day after `day`. Part of a unit counts whole, and holidays are not known. */
export function lastDayOf({ amount, unit }: Period, day: string): string {
  // No contract means more, and a slip of the keyboard must not run off the calendar.
  const count = Math.min(amount, unit === 'years' ? 100 : 5000);
  if (unit === 'business_days') return addBusinessDays(day, Math.ceil(count));
  if (unit === 'months' || unit === 'years') return addMonths(day, Math.ceil(count * (unit === 'years' ? 12 : 1)));
  return addDays(day, Math.ceil(count * DAYS_IN[unit]));
}
