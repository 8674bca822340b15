import type { BreachTerm, TermSource } from '#contract/breach-list';
<<<<<<< Updated upstream
import { readInsight } from '#server/features/dpas/read-insight';
=======
import { currentFindings } from '#server/features/dpas/current-findings';
import { findAnalysis } from '#server/features/dpas/store';
import { bestQuote } from '#server/features/insights/best-quote';
>>>>>>> Stashed changes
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
<<<<<<< Updated upstream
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
=======
  const analysis = analysisId && (await findAnalysis(db, accountId, analysisId));
  if (!analysis) return null;
  const { findings, corrections } = await currentFindings(db, analysis);
  const correction = corrections.find(({ finding }) => finding === INSIGHT);
  return {
    dpa_id: analysis.dpa_id,
    text_id: analysis.text_id,
    evidence: bestQuote(findings, INSIGHT, correction !== undefined),
>>>>>>> Stashed changes
    correction: correction ? { by: correction.by, reason: correction.reason } : null,
  };
}
