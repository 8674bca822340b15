import { sectionAddress } from '#contract/rules/assessment-addresses';
import { isDue } from '#contract/rules/due';
import { getAssessment, getFlow } from '#server/features/assessments/store';
import { today } from '#server/platform/clock';
import { fromJson } from '#server/platform/database/json';
import type { Finder, Found } from '../found';

/** A day that had already come when it was given is the day on which the measure was seen to be in place. */
function isPromisedSoon(day: unknown, answeredAt: string): day is string {
  return typeof day === 'string' && day > answeredAt.slice(0, 10) && isDue(day, today());
}

/** The measures against risks that an assessment promises by a date. */
export const findMeasureItems: Finder = async (db, accountId) => {
  const dates = await db
    .selectFrom('assessments')
    .innerJoin('assessment_answers as given', 'given.assessment_id', 'assessments.id')
    .select(['assessments.id', 'given.answer', 'given.updated_at'])
    .where('assessments.account_id', '=', accountId)
    .where('given.answer_key', 'like', 'measure_date:%')
    .orderBy('assessments.name_key')
    .execute();
  const pressing = dates.filter(({ answer, updated_at }) => isPromisedSoon(fromJson(answer), updated_at));

  const found: Found[] = [];
  for (const id of new Set(pressing.map((date) => date.id))) {
    const assessment = await getAssessment(db, accountId, id);
    // Only the flow knows whether the measure is still asked about.
    const { questions } = await getFlow(db, assessment);
    for (const { question, answer, key, objectKey, sectionId, within } of questions) {
      if (question.questionId !== 'measure_date' || !answer) continue;
      if (!isPromisedSoon(answer.answer, answer.last_updated)) continue;
      const owner = questions.find((other) => other.key === `measure_owner:${objectKey}`)?.value?.text;
      found.push({
        kind: 'measure_due_list',
        subjectId: `${id}/${objectKey}`,
        title: assessment.name,
        detail: `${within.at(-1)?.label}${owner ? ` (${owner})` : ''}`,
        entityId: assessment.entity_id,
        link: sectionAddress(id, sectionId, key),
        deadline: answer.answer,
        cause: answer.answer,
      });
    }
  }
  return found;
};
