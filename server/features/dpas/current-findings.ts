import type { CorrectionRecord } from '#contract/corrections';
import type { Findings } from '#contract/findings';
import { answerOf } from '#contract/rules/answers';
import { byId } from '#contract/rules/by-id';
import { CLAUSE_IDS } from '#contract/rules/clauses';
import { applyCorrection } from '#server/features/corrections/apply-correction';
import { listCorrections } from '#server/features/corrections/store';
import { toJson } from '#server/platform/database/json';
import type { Db, Tx } from '#server/platform/database/schema';
import type { FindingsSummary } from '#server/platform/database/tables/dpas';
import type { AnalysisRow } from './store';

/** An analysis is never edited. People's corrections are laid over it each time it is read. */
export async function currentFindings(
  db: Db,
  analysis: AnalysisRow,
): Promise<{ findings: Findings; corrections: CorrectionRecord[] }> {
  const stored = await listCorrections(db, analysis);
  const findings = stored.reduce(
    (corrected, { correction, evidence }) => applyCorrection(corrected, correction, evidence),
    analysis.findings,
  );
  const corrections = stored.map(({ correction: { finding }, reason, evidence, by, at }) => {
    const { answer } = answerOf(analysis.findings, finding);
    return {
      finding,
      reason,
      evidence,
      by,
      at,
      overrides: answer === answerOf(findings, finding).answer ? null : answer,
    };
  });
  return { findings, corrections };
}

/** Lists read the summary, so it is rewritten whenever the analysis or a correction changes. */
export async function refreshSummary(tx: Tx, analysis: AnalysisRow): Promise<FindingsSummary> {
  const { is_dpa, unread_pages, suggested_range, clauses, dpa_info } = (await currentFindings(tx, analysis)).findings;
  const statuses = byId(CLAUSE_IDS, (id) => clauses[id].status);
  const summary = {
    is_dpa,
    unread_pages,
    suggested_range,
    statuses,
    declined: Object.values(statuses).every((status) => status === 'not_assessed')
      ? clauses[CLAUSE_IDS[0]].reason
      : null,
    parties: dpa_info.parties,
    effective_date: dpa_info.effective_date,
  };
  await tx
    .updateTable('dpas')
    .set({ summary: toJson(summary) })
    .where('id', '=', analysis.dpa_id)
    .execute();
  return summary;
}
