import type { Flow, LiveQuestion } from '#contract/rules/flow/flow';
import { spellDate } from '#contract/rules/spell-date';
import type { Draft, Source } from '#server/analysis/answers/brief';
import { getFlow, selectAssessments, type AssessmentRow } from '#server/features/assessments/store';
import type { Db } from '#server/platform/database/schema';
import type { Asking } from './asking';

const MOST_CONSULTED = 25;

/** The other assessments with their answers: the same entity's first, and then the latest. */
export async function* otherAssessments(
  db: Db,
  { assessment, entity }: Asking,
  type?: AssessmentRow['type'],
): AsyncGenerator<[AssessmentRow, Flow]> {
  const all = selectAssessments(db, assessment.account_id);
  const others = await (type ? all.where('type', '=', type) : all)
    .where('id', '!=', assessment.id)
    .where('answered', '>', 0)
    .orderBy((eb) =>
      eb
        .case()
        .when('entity_id', '=', entity?.id ?? '')
        .then(eb.lit(0))
        .else(eb.lit(1))
        .end(),
    )
    .orderBy('updated_at', 'desc')
    .limit(MOST_CONSULTED)
    .execute();
  for (const other of others) yield [other, await getFlow(db, other)];
}

export function citeAssessment({ id, name }: AssessmentRow, quote: string): Source {
  return { kind: 'assessment', name, quote, page: null, record_id: id };
}

/** Nothing for a question that is unanswered. */
export function repeatAnswer(other: AssessmentRow, given: LiveQuestion | undefined): Draft | undefined {
  if (!given?.value || !given.answer?.answer) return undefined;
  const { answer, other_text, answered_by, last_updated } = given.answer;
  const notice = `${answered_by} gave this answer on ${spellDate(last_updated)}. Check that it still holds.`;
  return { answer, other_text, notice, sources: [citeAssessment(other, given.value.text)] };
}
