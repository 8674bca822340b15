import type { FindingId } from '../corrections';
import type { Evidence, Findings } from '../findings';
import { CLAUSE_IDS, CLAUSES, type ClauseId } from './clauses';
import { FACT_IDS, FACT_LABELS, insightAnswer, stateFact } from './facts';
import { STATUS_LABELS } from './finding-words';
import { INSIGHTS, TEXT_INSIGHT_IDS, type TextInsightId } from './insights';

export const FINDING_IDS: FindingId[] = [...CLAUSE_IDS, ...TEXT_INSIGHT_IDS, ...FACT_IDS];

export const isClauseId = (id: FindingId): id is ClauseId => id in CLAUSES;
export const isInsightId = (id: FindingId): id is TextInsightId => id in INSIGHTS;

export function findingName(id: FindingId): string {
  if (isClauseId(id)) return CLAUSES[id].name;
  return isInsightId(id) ? INSIGHTS[id].name : FACT_LABELS[id];
}

/** Any finding, be it a clause, an insight or a fact, as a few words and their source. */
export function answerOf(
  { clauses, insights, dpa_info }: Findings,
  id: FindingId,
): { answer: string; evidence: Evidence[] } {
  if (isClauseId(id)) return { answer: STATUS_LABELS[clauses[id].status], evidence: clauses[id].evidence };
  if (isInsightId(id)) return { answer: insightAnswer(insights[id]), evidence: insights[id].evidence };
  const stated = stateFact(dpa_info, id);
  return {
    answer: stated.map(({ text }) => text).join('; ') || 'Not found',
    evidence: stated.flatMap(({ evidence }) => evidence),
  };
}
