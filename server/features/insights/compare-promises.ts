import { formatPeriod } from '#contract/rules/finding-words';
import { TERMS, type TermItem } from '#contract/rules/flags';
import { canOutlast } from '#contract/rules/periods';
import type { Undertaking } from '#server/platform/database/tables/dpas';

/** Whether a vendor can keep its word to us and still leave us unable to keep ours to a customer. */
export function fallsShort(term: TermItem, theirs: Undertaking, ours: Undertaking): boolean {
  // A vendor that needs our consent cannot go ahead before our customers have had their say.
  if (ours.kind === 'none' || theirs.kind === 'consent') return false;
  if (ours.kind === 'consent' || !theirs.period || !ours.period) return true;
  return TERMS[term].bound === 'at most'
    ? canOutlast(theirs.period, ours.period)
    : canOutlast(ours.period, theirs.period);
}

export function promiseInWords({ kind, period }: Undertaking): string {
  if (kind === 'consent') return 'Consent first';
  return period ? formatPeriod(period) : 'No fixed period';
}
