import type { DocumentText, PageRange } from '#contract/document';
import type { Findings } from '#contract/findings';
import type { Flag } from '#contract/flags';
import type { ProposedWording } from '#contract/reviews';
import type { ClauseId } from '#contract/rules/clauses';
import { getCompanyInfo } from '#server/features/account/store';
import { currentFindings } from '#server/features/dpas/current-findings';
import { getEntityDpa } from '#server/features/dpas/get-analysis';
import { findAnalysis, findDocument, rangeOf } from '#server/features/dpas/store';
import { getEntity } from '#server/features/entities/store';
import { getFlagSettings } from '#server/features/flags/settings-store';
import { listFlags } from '#server/features/flags/store';
import { today } from '#server/platform/clock';
import type { Db } from '#server/platform/database/schema';
import { found, Refusal } from '#server/platform/errors';
import { listWordings } from './store';

/** All that a review may draw on. Who corrected a finding, and why, stays inside the account. */
export interface Review {
  sender: string;
  recipient: string;
  date: string;
  fileName: string;
  isPasted: boolean;
  range: PageRange | null;
  document: DocumentText;
  findings: Findings;
  library: ProposedWording[];
  /** The clauses that the account does not require. Their results are given, and nothing is asked. */
  waived: ClauseId[];
  /** Those that are open. Only an entity's active DPA has any. */
  flags: Pick<Flag, 'item' | 'title' | 'detail'>[];
}

export async function gatherReview(
  db: Db,
  accountId: string,
  ids: { entity_id: string; dpa_id?: string },
): Promise<Review> {
  const dpa = await getEntityDpa(db, accountId, ids);
  const analysis = await findAnalysis(db, accountId, dpa.analysis_id);
  if (!analysis) throw new Refusal(409, 'This DPA has not been analysed yet, so there is no review to export.');
  const company = await getCompanyInfo(db, accountId);
  const entity = await getEntity(db, accountId, dpa.entity_id);
  const flags = dpa.id === entity.active_dpa_id ? await listFlags(db, accountId, entity.id) : [];
  const { order } = await getFlagSettings(db, accountId);
  return {
    sender: company.company_legal_name || company.company_name,
    recipient: entity.entity_legal_name || entity.entity_name,
    date: today(),
    fileName: dpa.file_name,
    isPasted: analysis.text_id !== dpa.file_id,
    range: rangeOf(analysis),
    document: found(await findDocument(db, dpa, analysis.text_id), 'text'),
    findings: (await currentFindings(db, analysis)).findings,
    library: await listWordings(db, accountId),
    waived: order.filter(({ required }) => !required).map(({ clause_id }) => clause_id),
    flags: flags.filter(({ level }) => level !== 'cleared'),
  };
}
