import type { Evidence, Findings } from '#contract/findings';
import type { ClauseId } from '#contract/rules/clauses';
import type { TextInsightId } from '#contract/rules/insights';

const DUTIES: Partial<Record<TextInsightId, ClauseId>> = {
  includes_breach_notification_time_period: 'security_incidents',
  delete_data_does_contract_specify_time_period: 'deletion_of_data',
};

/** Where a contract sets no period, its words on the duty itself show that. They cannot back a person's correction. */
export function bestQuote({ insights, clauses }: Findings, id: TextInsightId, isCorrected: boolean): Evidence | null {
  const { evidence, time_period } = insights[id];
  const duty = time_period || isCorrected ? undefined : DUTIES[id];
  return evidence[0] ?? (duty && clauses[duty].evidence.find(({ element }) => element === 'a')) ?? null;
}
