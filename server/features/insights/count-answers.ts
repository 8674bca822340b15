import type { AnswerCounts, InsightsOverview } from '#contract/insights';
import { byId } from '#contract/rules/by-id';
import { ANSWERS, BREACH_LIST, INSIGHT_IDS, type TextInsightId } from '#contract/rules/insights';
import { hasAnswer } from '#server/features/dpas/finding-keys';
import { countEntities, groupEntities, type Groups } from '#server/features/entity-list/count-entities';
import { countBreachList } from '#server/features/incidents/breach-list';
import { countSamples } from '#server/features/samples/store';
import type { Db } from '#server/platform/database/schema';
import { countShortfalls } from './list-shortfalls';

export function answersIn(keys: Groups<string | null>, id: TextInsightId): AnswerCounts {
  return byId(ANSWERS, (answer) => keys.count((key) => hasAnswer(key, id, answer)));
}

export async function countAnswers(
  db: Db,
  accountId: string,
): Promise<Pick<InsightsOverview, 'answers' | 'insights_count'>> {
  const [keys, breach] = await Promise.all([
    groupEntities(db, accountId, 'insight_key'),
    countBreachList(db, accountId),
  ]);
  const answers = byId(INSIGHT_IDS, (id) => (id === BREACH_LIST ? breach : answersIn(keys, id)));
  return { answers, insights_count: byId(INSIGHT_IDS, (id) => answers[id].yes) };
}

export async function getOverview(db: Db, accountId: string): Promise<InsightsOverview> {
  const [counts, shortfalls, entities, processing, sample_entities] = await Promise.all([
    countAnswers(db, accountId),
    countShortfalls(db, accountId),
    countEntities(db, accountId, {}),
    countEntities(db, accountId, { status: 'Processing' }),
    countSamples(db, accountId),
  ]);
  return { ...counts, shortfalls, entities, sample_entities, updating: processing > 0 };
}
