import type { Flow } from '#contract/rules/flow/flow';
import { fold } from '#contract/rules/fold';
import type { Draft } from '#server/analysis/answers/brief';
import { subjectOf } from '#server/analysis/answers/topics';
import { getFlow, selectAssessments } from '#server/features/assessments/store';
import type { Db } from '#server/platform/database/schema';
import { answerOn, type Asking } from './asking';

const MOST_CONSULTED = 25;
/** The company's answers to these depend on the activity. */
const PER_ACTIVITY = ['retention', 'transparency', 'deletion_method', 'objections'];

const activityOf = (flow: Flow): string => fold(answerOn(flow, 'activity_name')?.text ?? '');

/**
 * The latest answer to the same question that still holds: about the same vendor, about the company as a whole, or
 * in an assessment of the same activity. Questions without a topic call for judgement, and are never carried over.
 */
export async function fromEarlier(db: Db, { assessment, flow, live, entity }: Asking): Promise<Draft | undefined> {
  const { questionId, topic } = live.question;
  if (!topic || ['activity_name', 'review_date'].includes(topic)) return undefined;
  const holdsAnywhere =
    (subjectOf(live.question) === 'company' && !PER_ACTIVITY.includes(topic) && live.within.length === 0) ||
    (topic.startsWith('vendor_') && live.objectKey === entity?.id);
  const activity = activityOf(flow);
  if (!holdsAnywhere && !activity) return undefined;

  const others = await selectAssessments(db, assessment.account_id)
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
  for (const other of others) {
    const theirs = await getFlow(db, other);
    if (!holdsAnywhere && activityOf(theirs) !== activity) continue;
    const { answer, value } =
      theirs.questions.find(
        ({ question, text, objectKey }) =>
          question.questionId === questionId &&
          (text === live.text || (holdsAnywhere && objectKey !== '')) &&
          (!holdsAnywhere || objectKey === live.objectKey),
      ) ?? {};
    if (!value || !answer?.answer) continue;
    const source = {
      kind: 'assessment',
      name: other.name,
      quote: value.text,
      page: null,
      record_id: other.id,
    } as const;
    const notice = `${answer.answered_by} gave this answer on ${answer.last_updated.slice(0, 10)}. Check that it still holds.`;
    return { answer: answer.answer, other_text: answer.other_text, notice, sources: [source] };
  }
  return undefined;
}
