import type { SelectQueryBuilder } from 'kysely';
import type { InsightFinding } from '#contract/findings';
import type { InsightFilter, Source } from '#contract/insights';
import type { TextInsightId } from '#contract/rules/insights';
import { whereAnswer } from '#server/features/dpas/finding-keys';
import { readInsight } from '#server/features/dpas/read-insight';
import { filterEntities } from '#server/features/entity-list/filter-entities';
import type { Db, Tables } from '#server/platform/database/schema';
import { bestQuote } from './best-quote';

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

export async function quoteInsight(db: Db, accountId: string, dpaId: string | null, id: TextInsightId): Promise<Read> {
  const dpa = await db.selectFrom('dpas').select('analysis_id').where('id', '=', dpaId).executeTakeFirst();
<<<<<<< Updated upstream
  const read = await readInsight(db, accountId, dpa?.analysis_id ?? null, id);
  if (!read) return { finding: null, source: null, is_corrected: false };
  const { finding, text_id, correction } = read;
  const [best] = finding.evidence;
  return { finding, source: best ? { ...best, text_id } : null, is_corrected: Boolean(correction) };
=======
  const analysis = dpa && (await findAnalysis(db, accountId, dpa.analysis_id));
  if (!analysis) return { finding: null, source: null, is_corrected: false };
  const { findings, corrections } = await currentFindings(db, analysis);
  const finding = findings.insights[id];
  const is_corrected = corrections.some((correction) => correction.finding === id);
  const best = bestQuote(findings, id, is_corrected);
  return {
    finding,
    source: best ? { ...best, text_id: analysis.text_id } : null,
    is_corrected,
  };
>>>>>>> Stashed changes
}
