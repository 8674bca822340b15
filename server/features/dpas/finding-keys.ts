import { sql, type RawBuilder } from 'kysely';
import type { ClauseStatus } from '#contract/findings';
import { byId } from '#contract/rules/by-id';
import { CLAUSE_IDS, type ClauseId } from '#contract/rules/clauses';
import { TERM_ITEMS, TERMS, type TermItem } from '#contract/rules/flags';
import { termsOf } from '#contract/rules/go-live';
import { answerFor, TEXT_INSIGHT_IDS, type Answer, type TextInsightId } from '#contract/rules/insights';
import { toJson } from '#server/platform/database/json';
import type { FindingKeys, FindingsSummary, Undertaking } from '#server/platform/database/tables/dpas';

/**
 * A DPA's findings in a few letters, one for each clause or insight in the order of their ids. Counting and filtering
 * ten thousand contracts then needs only an index. A new clause or insight must go at the end.
 */
const STATUS_LETTERS: Record<ClauseStatus, string> = { met: 'm', partial: 'p', missing: 'x', not_assessed: 'u' };
const ANSWER_LETTERS: Record<Answer, string> = { yes: 'y', no: 'n', unknown: 'u' };

export const NOTHING_ASSESSED = STATUS_LETTERS.not_assessed.repeat(CLAUSE_IDS.length);

function undertaking({ insights }: FindingsSummary, item: TermItem): Undertaking | null {
  const { value, time_period: period, trigger } = insights[TERMS[item].insight];
  if (item !== 'subprocessor_notice')
    return value === null ? null : { kind: period ? 'period' : 'none', period, trigger };
  const { kind, notice, objection } = termsOf(
    insights.prior_notification_new_subprocessor,
    insights.prior_permission_new_subprocessor,
  );
  if (kind === 'unknown') return value === null ? null : { kind: 'none', period: null };
  return { kind: kind === 'consent' ? kind : 'period', period: notice ?? objection };
}

export function findingKeys(summary: FindingsSummary): FindingKeys {
  return {
    clause_key: CLAUSE_IDS.map((id) => STATUS_LETTERS[summary.statuses[id]]).join(''),
    insight_key: TEXT_INSIGHT_IDS.map((id) => ANSWER_LETTERS[answerFor(summary.insights[id].value)]).join(''),
    terms_key: toJson(byId(TERM_ITEMS, (item) => undertaking(summary, item))),
  };
}

export function hasStatus(key: string, id: ClauseId, status: ClauseStatus): boolean {
  return key[CLAUSE_IDS.indexOf(id)] === STATUS_LETTERS[status];
}

/** An entity without findings has no key, and each of its answers is unknown. */
export function hasAnswer(key: string | null, id: TextInsightId, answer: Answer): boolean {
  return (key?.[TEXT_INSIGHT_IDS.indexOf(id)] ?? ANSWER_LETTERS.unknown) === ANSWER_LETTERS[answer];
}

const letterOf = (column: keyof FindingKeys, index: number): RawBuilder<string> =>
  sql`substr(${sql.ref(`entities.${column}`)}, ${sql.lit(index + 1)}, 1)`;

export function whereStatus(id: ClauseId, status: ClauseStatus): RawBuilder<boolean> {
  return sql`${letterOf('clause_key', CLAUSE_IDS.indexOf(id))} = ${STATUS_LETTERS[status]}`;
}

const countOfStatus = (status: ClauseStatus): RawBuilder<number> =>
  sql`(length(entities.clause_key) - length(replace(entities.clause_key, ${sql.lit(STATUS_LETTERS[status])}, '')))`;

/** A missing clause weighs as much as two partial ones. Null for an entity without findings. It has an index. */
export const SHORTFALL: RawBuilder<number | null> = sql`2 * ${countOfStatus('missing')} + ${countOfStatus('partial')}`;

export function whereAnswer(id: TextInsightId, answer: Answer): RawBuilder<boolean> {
  const letter = letterOf('insight_key', TEXT_INSIGHT_IDS.indexOf(id));
  return sql`coalesce(${letter}, ${ANSWER_LETTERS.unknown}) = ${ANSWER_LETTERS[answer]}`;
}
