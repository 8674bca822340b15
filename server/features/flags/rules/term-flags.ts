import type { InfoRules } from '#contract/flag-settings';
import { formatPeriod } from '#contract/rules/finding-words';
import { TERM_ITEMS, TERMS } from '#contract/rules/flags';
import { canOutlast } from '#contract/rules/periods';
import { VENDOR_ROLES } from '#contract/rules/roles';
import type { Facts, Raised } from './raised';

/** Holds a vendor's periods against those that the account prefers. */
export function termFlags({ user_role, summary: { insights } }: Facts, rules: InfoRules): Raised[] {
  if (!VENDOR_ROLES.includes(user_role)) return [];
  return TERM_ITEMS.flatMap((item): Raised[] => {
    const { name, insight, bound, law } = TERMS[item];
    const { value, time_period: period } = insights[insight];
    // A vendor that needs our consent cannot go ahead at short notice.
    const needsConsent = item === 'subprocessor_notice' && insights.prior_permission_new_subprocessor.value === true;
    if (value === null || needsConsent) return [];

    const { level, period: wanted } = rules[item];
    if (period && !(bound === 'at most' ? canOutlast(period, wanted) : canOutlast(wanted, period))) return [];
    const cause = period ? formatPeriod(period) : 'no fixed period';
    const detail = `We prefer ${bound} ${formatPeriod(wanted)}. The law requires ${law}.`;
    return [{ item, level, basis: 'preference', title: `${name}: ${cause}`, detail, cause }];
  });
}
