import { setImmediate } from 'node:timers/promises';
import type { SelectQueryBuilder } from 'kysely';
import type { InsightFinding } from '#contract/findings';
import type { InsightFilter, Source } from '#contract/insights';
import type { TextInsightId } from '#contract/rules/insights';
import { currentFindings } from '#server/features/dpas/current-findings';
import { whereAnswer } from '#server/features/dpas/finding-keys';
import { findAnalysis } from '#server/features/dpas/store';
import { filterEntities } from '#server/features/entity-list/filter-entities';
import type { Db, Tables } from '#server/platform/database/schema';

export function selectAnswering(
  db: Db,
  accountId: string,
  { insight_id, answer, ...filter }: Omit<InsightFilter, 'sortBy'>,
): SelectQueryBuilder<Tables, 'entities', object> {
  return filterEntities(db, accountId, { ...filter, status: 'Active' }).where(whereAnswer(insight_id, answer));
}

interface Read {
  finding: InsightFinding | null;
  source: Source;
  is_corrected: boolean;
}

/** With a person's correction, if there is one. */
export async function readInsight(db: Db, accountId: string, dpaId: string | null, id: TextInsightId): Promise<Read> {
  // SQLite answers without yielding, so an export of thousands would hold up every other request.
  await setImmediate();
  const dpa = await db.selectFrom('dpas').select('analysis_id').where('id', '=', dpaId).executeTakeFirst();
  const analysis = dpa && (await findAnalysis(db, accountId, dpa.analysis_id));
  if (!analysis) return { finding: null, source: null, is_corrected: false };
  const { findings, corrections } = await currentFindings(db, analysis);
  const finding = findings.insights[id];
  const [best] = finding.evidence;
  return {
    finding,
    source: best ? { ...best, text_id: analysis.text_id } : null,
    is_corrected: corrections.some((correction) => correction.finding === id),
  };
}
