import type { CorrectionRecord } from '#contract/corrections';
import type { Findings } from '#contract/findings';
import { answerOf } from '#contract/rules/answers';
import { applyCorrection } from '#server/features/corrections/apply-correction';
import { listCorrections } from '#server/features/corrections/store';
import { evaluateFlags } from '#server/features/flags/evaluate-flags';
import { toJson } from '#server/platform/database/json';
import type { Db, Tx } from '#server/platform/database/schema';
import type { FindingsSummary } from '#server/platform/database/tables/dpas';
import { findingKeys } from './finding-keys';
import type { AnalysisRow } from './store';
import { applicableLaws, lawKey, summarise } from './summarise';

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

/** Lists and flags read the summary, so it is rewritten whenever the analysis or a correction changes. */
export async function refreshSummary(tx: Tx, analysis: AnalysisRow): Promise<FindingsSummary> {
  const { findings } = await currentFindings(tx, analysis);
  const summary = summarise(findings);
  const { entity_id } = await tx
    .updateTable('dpas')
    .set({ ...findingKeys(summary), summary: toJson(summary), applicable_laws: lawKey(applicableLaws(findings)) })
    .where('id', '=', analysis.dpa_id)
    .returning('entity_id')
    .executeTakeFirstOrThrow();
  if (entity_id) await evaluateFlags(tx, analysis.account_id, entity_id);
  return summary;
}
