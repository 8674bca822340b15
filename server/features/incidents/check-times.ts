import type { IncidentFields } from '#contract/incidents';
import { secondsFromNow } from '#server/platform/clock';
import { Refusal } from '#server/platform/errors';

/** The user's clock may be a little ahead of the server's. */
const LEEWAY_SECONDS = 300;

export function assertPast(instant: string, field: string): void {
  if (instant > secondsFromNow(LEEWAY_SECONDS))
    throw new Refusal(400, 'This time is in the future. Check it and the time zone.', { field });
}

/** A time that is too late would put a deadline off. */
export function assertInOrder(fields: IncidentFields): void {
  const { aware_at, suspected_at, occurred_at } = fields;
  assertPast(aware_at, 'aware_at');
  for (const field of ['occurred_at', 'suspected_at', 'source_aware_at'] as const) {
    if ((fields[field] ?? '') > aware_at)
      throw new Refusal(400, 'This time cannot be after we became aware.', { field });
  }
  if (occurred_at && suspected_at && occurred_at > suspected_at)
    throw new Refusal(400, 'This time cannot be after we first suspected it.', { field: 'occurred_at' });
}
