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

export async function sourceOf(db: Db, accountId: string, analysisId: string | null): Promise<TermSource | null> {
  const read = await readInsight(db, accountId, analysisId, INSIGHT);
  if (!read) return null;
  const { dpa_id, text_id, quote, correction } = read;
  return {
    dpa_id,
    text_id,
    evidence: quote,
    correction: correction ? { by: correction.by, reason: correction.reason } : null,
  };
}
