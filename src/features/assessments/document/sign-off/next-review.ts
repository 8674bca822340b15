import { addDays } from '#contract/rules/count-days';
import { today } from '#src/lib/format';

/** The date already planned, unless it has passed. Otherwise a year from now. */
export function nextReview(planned?: string | null): string {
  return planned && planned > today() ? planned : addDays(today(), 365);
}
