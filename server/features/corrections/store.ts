import type { Correction, CorrectionRecord } from '#contract/corrections';
import type { AnalysisRow } from '#server/features/dpas/store';
import { fromJson, fromOptionalJson } from '#server/platform/database/json';
import type { Db } from '#server/platform/database/schema';

type StoredCorrection = Pick<CorrectionRecord, 'reason' | 'evidence' | 'by' | 'at'> & { correction: Correction };

/** A passage chosen in another text keeps its words, but has no place in this analysis's. */
export async function listCorrections(
  db: Db,
  { account_id, dpa_id, text_id }: AnalysisRow,
): Promise<StoredCorrection[]> {
  const rows = await db
    .selectFrom('corrections')
    .selectAll()
    .where('account_id', '=', account_id)
    .where('dpa_id', '=', dpa_id)
    .orderBy('created_at')
    .execute();
  return rows.map((row) => {
    const evidence = fromOptionalJson(row.evidence);
    return {
      correction: fromJson(row.correction),
      reason: row.reason,
      evidence: evidence && row.text_id !== text_id ? { ...evidence, spans: [] } : evidence,
      by: row.author_name,
      at: row.created_at,
    };
  });
}
