import { addDays } from '#contract/rules/count-days';
import { today } from '#server/platform/clock';
import { Refusal } from '#server/platform/errors';

/** Noon keeps it the same day in nearly every time zone. East of Greenwich, tomorrow may have begun. */
export function pastDay(day: string, field: string): string {
  if (day > addDays(today(), 1)) throw new Refusal(400, 'Enter a date that is not in the future.', { field });
  return `${day}T12:00:00.000Z`;
}
