import type { ClauseFinding, ClauseStatus, Evidence, InsightFinding } from '#contract/findings';
import { CLAUSES, type ClauseId } from '#contract/rules/clauses';
import type { TextInsightId } from '#contract/rules/insights';
import { notAssessed } from '#server/analysis/not-assessed';
import { inHours } from '#server/analysis/terms/values/periods';
import type { Claims, VerifiedClaim } from './collect-claims';
import { CLAUSE_GUIDANCE } from './guidance';

/** No model's accuracy has been measured, so its findings all count as doubtful. */
export const MODEL_CONFIDENCE = 0.5;
const QUOTES_PER_POINT = 2;
const UNVERIFIED = 'The language model quoted wording for this clause that is not in the contract.';

/** Parts overlap, so the same words can be claimed twice. */
function quotesOf(claims: VerifiedClaim[]): Evidence[] {
  return [...new Map(claims.map(({ evidence }) => [evidence.quote, evidence])).values()].slice(0, QUOTES_PER_POINT);
}

function statusOf(id: ClauseId, points: string[]): ClauseStatus {
  const holds = (key: string): boolean => points.includes(`${id}.${key}`);
  const letters = Object.keys(CLAUSES[id].elements);
  if (letters.every(holds)) return Object.keys(CLAUSE_GUIDANCE[id].downgrades ?? {}).some(holds) ? 'partial' : 'met';
  return letters.some(holds) || holds('close') ? 'partial' : 'missing';
}

/** A dropped claim is no proof of a gap: where the status hangs on one, the model has no answer. */
export function gradeClause(id: ClauseId, { verified, dropped }: Claims): ClauseFinding {
  const points = verified.map(({ point }) => point);
  const status = statusOf(id, points);
  if (status !== statusOf(id, [...points, ...dropped])) return notAssessed(id, UNVERIFIED);

  const quotes = (key: string): Evidence[] => quotesOf(verified.filter(({ point }) => point === `${id}.${key}`));
  const letters = Object.keys(CLAUSES[id].elements);
  const downgrades = Object.entries(CLAUSE_GUIDANCE[id].downgrades ?? {})
    .map(([key, text]) => ({ text, evidence: quotes(key) }))
    .filter(({ evidence }) => evidence.length > 0);
  return {
    status,
    elements: Object.fromEntries(letters.map((letter) => [letter, quotes(letter).length > 0])),
    tags: [],
    evidence: [
      ...letters.flatMap((element) => quotes(element).map((evidence) => ({ ...evidence, element }))),
      ...(status === 'met' ? [] : quotes('close').map((evidence) => ({ ...evidence, element: null }))),
    ],
    downgrades: status === 'missing' ? [] : downgrades,
    notes: [],
    reason: null,
    confidence: MODEL_CONFIDENCE,
  };
}

/** Of several periods, the shortest is the one that binds first. */
export function gradeInsight(id: TextInsightId, { verified, dropped }: Claims): InsightFinding {
  const length = ({ period }: VerifiedClaim): number => (period ? inHours(period) : Number.MAX_SAFE_INTEGER);
  const claims = verified
    .filter(({ point }) => point === id || (id === 'includes_SSC' && point === 'includes_old_SSC'))
    .sort((a, b) => length(a) - length(b));
  const [best] = claims;
  const unclaimed = dropped.includes(id) ? null : false;
  return {
    value: best ? true : unclaimed,
    time_period: best?.period ? { ...best.period, trigger: null, quote: best.evidence.quote } : null,
    tags: [],
    details: [],
    evidence: quotesOf(claims),
  };
}
