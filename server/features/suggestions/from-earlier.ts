import type { Suggestion } from '#contract/questionnaire';
import type { LiveQuestion } from '#contract/rules/flow/flow';
import { getFlow, selectAssessments, type AssessmentRow } from '#server/features/assessments/store';
import type { Db } from '#server/platform/database/schema';

/** What the latest other assessment of the same entity answered to the same question. */
export async function fromEarlier(db: Db, assessment: AssessmentRow, live: LiveQuestion): Promise<Suggestion | null> {
  const others = await selectAssessments(db, assessment.account_id)
    .where('entity_id', '=', assessment.entity_id)
    .where('id', '!=', assessment.id)
    .orderBy('updated_at', 'desc')
    .execute();
  for (const other of others) {
    const same = (await getFlow(db, other)).questions.find(({ key, text }) => key === live.key && text === live.text);
    if (!same?.value || !same.answer?.answer) continue;
    const source = {
      kind: 'assessment',
      name: other.name,
      quote: same.value.text,
      page: null,
      record_id: other.id,
    } as const;
    return { answer: same.answer.answer, other_text: same.answer.other_text, engine: 'built_in', sources: [source] };
  }
  return null;
}
