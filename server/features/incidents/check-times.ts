import type { IncidentFields } from '#contract/incidents';
import type { Clock } from '#contract/rules/breach-deadlines';
import { secondsFromNow } from '#server/platform/clock';
import { Refusal } from '#server/platform/errors';

/** The user's clock may be a little ahead of the server's. */
const LEEWAY_SECONDS = 300;

function assertPast(instant: string, field: string): void {
  if (instant > secondsFromNow(LEEWAY_SECONDS))
    throw new Refusal(400, 'This time is in the future. Check it and the time zone.', { field });
}

/** An earlier time is a slip that hides lateness, or shows that the clocks were started too late. Forms have no seconds. */
export function assertToldInOrder(at: string, { suspected_at, aware_at }: Clock): void {
  assertPast(at, 'at');
  if (at.slice(0, 16) < (suspected_at ?? aware_at).slice(0, 16))
    throw new Refusal(400, 'This is before we knew of the breach. Check it, or correct the times in the record.', {
      field: 'at',
    });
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
