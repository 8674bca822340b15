import { setImmediate } from 'node:timers/promises';
import type { CorrectionRecord } from '#contract/corrections';
import type { Findings, InsightFinding } from '#contract/findings';
import type { TextInsightId } from '#contract/rules/insights';
import type { Db } from '#server/platform/database/schema';
import { currentFindings } from './current-findings';
import { findAnalysis, type AnalysisRow } from './store';

interface InsightRead extends Pick<AnalysisRow, 'dpa_id' | 'text_id'> {
  finding: InsightFinding;
  correction?: CorrectionRecord;
  clauses: Findings['clauses'];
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
  return {
    dpa_id: analysis.dpa_id,
    text_id: analysis.text_id,
    finding: findings.insights[id],
    correction: corrections.find(({ finding }) => finding === id),
    clauses: findings.clauses,
  };
}
