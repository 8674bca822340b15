import type { BreachTerm } from '../breach-list';
import type { Period } from '../findings';
import { lastDayOf } from './count-days';
import { HOUR_MS } from './durations';
import { instantAt, wallClock } from './time-zones';

/** A slip of the keyboard must not run off the calendar. */
const MAX_HOURS = 100 * 365 * 24;
const HOURS_IN = { hours: 1, days: 24, weeks: 7 * 24, business_days: 24, months: 28 * 24, years: 365 * 24 };

/** Article 33(1) GDPR. It binds controllers alone. */
export const AUTHORITY_PERIOD: Period = { amount: 72, unit: 'hours' };

function addHours(instant: string, hours: number): string {
  return new Date(Date.parse(instant) + Math.min(hours, MAX_HOURS) * HOUR_MS).toISOString();
}

/**
 * Hours, days and weeks are elapsed time, through weekends and clock changes. The other units follow the calendar in
 * `zone`, and end at the time of day at which they began: no reading of a contract gives an earlier end.
 */
export function endOf({ amount, unit }: Period, start: string, zone: string): string {
  const whole = unit === 'hours' || unit === 'days' || unit === 'weeks' ? 0 : Math.floor(amount);
  const rest = (amount - whole) * HOURS_IN[unit];
  if (whole === 0) return addHours(start, rest);
  const clock = wallClock(start, zone);
  return addHours(instantAt(lastDayOf({ amount: whole, unit }, clock.slice(0, 10)) + clock.slice(10), zone), rest);
}

export interface Clock {
  aware_at: string;
  suspected_at: string | null;
  occurred_at: string | null;
  time_zone: string;
}

/** Until the earlier moment that a contract counts from is known, awareness stands in for it. */
function startOf(trigger: string | null, { aware_at, suspected_at, occurred_at }: Clock): string {
  if (trigger === 'occurrence') return occurred_at ?? suspected_at ?? aware_at;
  return (trigger === 'suspicion' ? suspected_at : null) ?? aware_at;
}

/** Null means "now": without a fixed period, a processor has no 72 hours to fall back on (Article 33(2) GDPR). */
export function deadlineOf(
  { time_period, trigger }: Pick<BreachTerm, 'time_period' | 'trigger'>,
  clock: Clock,
): string | null {
  return time_period && endOf(time_period, startOf(trigger, clock), clock.time_zone);
}

/** For putting periods in order where no breach has started them. */
export const roughHours = (period: Period | null): number => (period ? period.amount * HOURS_IN[period.unit] : 0);
