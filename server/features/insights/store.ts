import type { SelectQueryBuilder } from 'kysely';
import type { InsightFinding } from '#contract/findings';
import type { InsightFilter, Source } from '#contract/insights';
import type { TextInsightId } from '#contract/rules/insights';
import { whereAnswer } from '#server/features/dpas/finding-keys';
import { readInsight } from '#server/features/dpas/read-insight';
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

export async function quoteInsight(db: Db, accountId: string, dpaId: string | null, id: TextInsightId): Promise<Read> {
  const dpa = await db.selectFrom('dpas').select('analysis_id').where('id', '=', dpaId).executeTakeFirst();
  const read = await readInsight(db, accountId, dpa?.analysis_id ?? null, id);
  if (!read) return { finding: null, source: null, is_corrected: false };
  const { finding, text_id, quote, correction } = read;
  return { finding, source: quote && { ...quote, text_id }, is_corrected: Boolean(correction) };
}
