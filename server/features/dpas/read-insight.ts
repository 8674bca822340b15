import { setImmediate } from 'node:timers/promises';
import type { CorrectionRecord } from '#contract/corrections';
import type { Evidence, Findings, InsightFinding } from '#contract/findings';
import type { ClauseId } from '#contract/rules/clauses';
import type { TextInsightId } from '#contract/rules/insights';
import type { Db } from '#server/platform/database/schema';
import { currentFindings } from './current-findings';
import { findAnalysis, type AnalysisRow } from './store';

interface InsightRead extends Pick<AnalysisRow, 'dpa_id' | 'text_id'> {
  finding: InsightFinding;
  correction?: CorrectionRecord;
  /** The best one. */
  quote: Evidence | null;
}

const DUTIES: Partial<Record<TextInsightId, ClauseId>> = {
  includes_breach_notification_time_period: 'security_incidents',
  delete_data_does_contract_specify_time_period: 'deletion_of_data',
};

/** Where a contract sets no period, its words on the duty itself show that. They cannot back a person's correction. */
function bestQuote({ insights, clauses }: Findings, id: TextInsightId, isCorrected: boolean): Evidence | null {
  const { evidence, time_period } = insights[id];
  const duty = time_period || isCorrected ? undefined : DUTIES[id];
  return evidence[0] ?? (duty && clauses[duty].evidence.find(({ element }) => element === 'a')) ?? null;
}

/** With a person's correction. Reads a whole analysis, so it is for rows that are shown, not for counting or sorting. */
export async function readInsight(
  db: Db,
  accountId: string,
  analysisId: string | null,
  id: TextInsightId,
): Promise<InsightRead | undefined> {
  // SQLite answers without yielding, so an export of thousands would hold up every other request.
  await setImmediate();
  const analysis = analysisId && (await findAnalysis(db, accountId, analysisId));
  if (!analysis) return undefined;
  const { findings, corrections } = await currentFindings(db, analysis);
  const correction = corrections.find(({ finding }) => finding === id);
  return {
    dpa_id: analysis.dpa_id,
    text_id: analysis.text_id,
    finding: findings.insights[id],
    correction,
    quote: bestQuote(findings, id, correction !== undefined),
  };
}
