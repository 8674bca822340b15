import type { InfoRules } from '#contract/flag-settings';
import { formatPeriod } from '#contract/rules/finding-words';
import { TERM_ITEMS, TERMS, type TermItem } from '#contract/rules/flags';
import type { TextInsightId } from '#contract/rules/insights';
import { canOutlast } from '#contract/rules/periods';
import type { Facts, Raised } from './raised';

const SOURCES: Record<TermItem, TextInsightId> = {
  breach_notice: 'includes_breach_notification_time_period',
  subprocessor_notice: 'prior_notification_new_subprocessor',
  deletion_period: 'delete_data_does_contract_specify_time_period',
};

/** Holds a vendor's periods against those that the account prefers. */
export function termFlags({ user_role, summary: { insights } }: Facts, rules: InfoRules): Raised[] {
  if (user_role !== 'Controller' && user_role !== 'Both') return [];
  return TERM_ITEMS.flatMap((item): Raised[] => {
    const { value, time_period: period } = insights[SOURCES[item]];
    // A vendor that needs our consent cannot go ahead at short notice.
    const needsConsent = item === 'subprocessor_notice' && insights.prior_permission_new_subprocessor.value === true;
    if (value === null || needsConsent) return [];

    const { name, bound, law } = TERMS[item];
    const { level, period: wanted } = rules[item];
    if (period && !(bound === 'at most' ? canOutlast(period, wanted) : canOutlast(wanted, period))) return [];
    const cause = period ? formatPeriod(period) : 'no fixed period';
    const detail = `We prefer ${bound} ${formatPeriod(wanted)}. The law requires ${law}.`;
    return [{ item, level, basis: 'preference', title: `${name}: ${cause}`, detail, cause }];
  });
}
