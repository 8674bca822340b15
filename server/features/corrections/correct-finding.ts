import type { Input } from '#contract/calls';
import type { FindingId } from '#contract/corrections';
import type { Span } from '#contract/document';
import type { Evidence } from '#contract/findings';
import { answerOf } from '#contract/rules/answers';
import type { HistoryAction } from '#contract/rules/history-actions';
import { isRegionOf, WRONG_REGION } from '#contract/rules/regions';
import { quoteSpans } from '#server/analysis/structure/quote';
import { currentFindings, refreshSummary } from '#server/features/dpas/current-findings';
import { getEntityDpa } from '#server/features/dpas/get-analysis';
import { findAnalysis, findDocument, type AnalysisRow, type DpaRow } from '#server/features/dpas/store';
import { followingContractDate } from '#server/features/entities/follow-contract-date';
import type { Actor } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import { toJson } from '#server/platform/database/json';
import type { Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import { recordChange } from '#server/platform/history';
import { listCorrections } from './store';

interface Change {
  ids: { entity_id: string; dpa_id?: string };
  finding: FindingId;
  action: HistoryAction;
  reason?: string;
}

/** Makes a change to a DPA's corrections, and carries it into the lists, the entity and the history. */
async function changeCorrections(
  tx: Tx,
  actor: Actor,
  { ids, finding, action, reason }: Change,
  change: (dpa: DpaRow, analysis: AnalysisRow) => Promise<unknown>,
): Promise<void> {
  const dpa = await getEntityDpa(tx, actor.accountId, ids);
  const analysis = await findAnalysis(tx, actor.accountId, dpa.analysis_id);
  if (!analysis) throw new Refusal(409, 'This DPA has not been analysed yet, so there is nothing to correct.');
  const answer = async (): Promise<string> => answerOf((await currentFindings(tx, analysis)).findings, finding).answer;

  const before = await answer();
  await change(dpa, analysis);
  await followingContractDate(tx, actor, dpa.entity_id, () => refreshSummary(tx, analysis));
  await recordChange(tx, actor, {
    subject: 'dpa',
    subjectId: dpa.id,
    subjectName: dpa.file_name,
    entityId: dpa.entity_id,
    action,
    field: finding,
    before,
    after: await answer(),
    reason,
  });
}

async function quotePassage(tx: Tx, dpa: DpaRow, analysis: AnalysisRow, passage: Span): Promise<Evidence> {
  const document = await findDocument(tx, dpa, analysis.text_id);
  if (!document?.text.slice(passage.start, passage.end).trim() || passage.end > document.text.length) {
    throw new Refusal(400, 'Select some of the document’s words as the passage.', { field: 'passage' });
  }
  return quoteSpans(document, [passage]);
}

export function correctFinding(
  tx: Tx,
  actor: Actor,
  { correction, reason, passage, previous_at, ...ids }: Input<'/api/entity/correct_finding'>,
): Promise<void> {
  const { finding } = correction;
  if (correction.kind === 'place' && !isRegionOf(correction.country, correction.region))
    throw new Refusal(400, WRONG_REGION, { field: 'region' });
  return changeCorrections(tx, actor, { ids, finding, action: 'corrected', reason }, async (dpa, analysis) => {
    const earlier = (await listCorrections(tx, analysis)).find((stored) => stored.correction.finding === finding);
    if (earlier && previous_at !== undefined && previous_at !== earlier.at) {
      throw new Refusal(409, `${earlier.by} has just corrected this, with the reason “${earlier.reason}”.`, {
        code: 'conflict',
      });
    }
    const chosen = passage && {
      evidence: toJson(await quotePassage(tx, dpa, analysis, passage)),
      text_id: analysis.text_id,
    };
    const values = { correction: toJson(correction), reason, author_name: actor.name, created_at: now(), ...chosen };
    await tx
      .insertInto('corrections')
      .values({ account_id: actor.accountId, dpa_id: dpa.id, finding, text_id: analysis.text_id, ...values })
      .onConflict((conflict) => conflict.columns(['dpa_id', 'finding']).doUpdateSet(values))
      .execute();
  });
}

export function removeCorrection(
  tx: Tx,
  actor: Actor,
  { finding, ...ids }: Input<'/api/entity/remove_correction'>,
): Promise<void> {
  return changeCorrections(tx, actor, { ids, finding, action: 'correction_withdrawn' }, async (dpa) => {
    const { numDeletedRows } = await tx
      .deleteFrom('corrections')
      .where('dpa_id', '=', dpa.id)
      .where('finding', '=', finding)
      .executeTakeFirst();
    if (numDeletedRows === 0n) throw new Refusal(409, 'This finding has no correction to withdraw.');
  });
}
