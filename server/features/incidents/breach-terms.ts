import type { BreachTerm, TermSource } from '#contract/breach-list';
import { readInsight } from '#server/features/dpas/read-insight';
import { fromOptionalJson, type Json } from '#server/platform/database/json';
import type { Db } from '#server/platform/database/schema';
import type { FindingsSummary } from '#server/platform/database/tables/dpas';

const INSIGHT = 'includes_breach_notification_time_period';

export function termOf(dpaId: string | null, summary: Json<FindingsSummary> | null): BreachTerm {
  const insight = fromOptionalJson(summary)?.insights[INSIGHT];
  if (!insight || insight.value === null)
    return { contract: dpaId ? 'unread' : 'no_contract', time_period: null, trigger: null, tags: [] };
  return { contract: 'read', time_period: insight.time_period, trigger: insight.trigger ?? null, tags: insight.tags };
}

/** Where the contract fixes no period, its bare duty to notify is quoted. */
export async function sourceOf(db: Db, accountId: string, analysisId: string | null): Promise<TermSource | null> {
  const read = await readInsight(db, accountId, analysisId, INSIGHT);
  if (!read) return null;
  const {
    dpa_id,
    text_id,
    finding: { time_period, evidence },
    correction,
    clauses,
  } = read;
  const dutyToNotify = clauses.security_incidents.evidence.find(({ element }) => element === 'a');
  return {
    dpa_id,
    text_id,
    evidence: evidence[0] ?? (time_period || correction ? null : (dutyToNotify ?? null)),
    correction: correction ? { by: correction.by, reason: correction.reason } : null,
  };
}
