import type { Period } from '../findings';

const HOURS = { hours: 1, days: 24, weeks: 7 * 24, months: 30 * 24, years: 365 * 24 };

/** Business days last longer when they meet more weekends. Holidays are not counted. */
function hoursIn({ amount, unit }: Period, bound: 'shortest' | 'longest'): number {
  if (unit !== 'business_days') return amount * HOURS[unit];
  const weekends = Math.ceil(amount / 5) - (bound === 'shortest' ? 1 : 0);
  return (amount + 2 * weekends) * HOURS.days;
}

/** Whether `period` lasts longer than `other`, or can do so depending on the day that both start. */
export function canOutlast(period: Period, other: Period): boolean {
  if (period.unit === other.unit) return period.amount > other.amount;
  return hoursIn(period, 'longest') > hoursIn(other, 'shortest');
}
