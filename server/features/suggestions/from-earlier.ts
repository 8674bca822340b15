import type { Draft } from '#server/analysis/answers/brief';
import { subjectOf } from '#server/analysis/answers/topics';
import type { Db } from '#server/platform/database/schema';
import { activityOf, type Asking } from './asking';
import { otherAssessments, repeatAnswer } from './earlier-answers';

/** The company's answers to these depend on the activity. */
const PER_ACTIVITY = ['retention', 'transparency', 'deletion_method', 'objections'];

/** A transfer assessment is named after its transfer, which is likely part of the activity assessed for that entity. */
async function entitysActivity(db: Db, asking: Asking): Promise<Draft | undefined> {
  if (asking.assessment.type !== 'tra_assessment' || !asking.entity) return undefined;
  for await (const [other, { questions }] of otherAssessments(db, asking)) {
    if (other.entity_id !== asking.entity.id) break;
    const draft = repeatAnswer(
      other,
      questions.find(({ key }) => key === asking.live.key),
    );
    if (draft) return draft;
  }
  return undefined;
}

/**
 * The latest answer to the same question that still holds: about the same vendor, about the company as a whole, or
 * in an assessment of the same activity. Questions without a topic call for judgement, and are never carried over.
 */
export async function fromEarlier(db: Db, asking: Asking): Promise<Draft | undefined> {
  const { flow, live, entity } = asking;
  const { questionId, topic } = live.question;
  if (!topic || topic === 'review_date') return undefined;
  if (topic === 'activity_name') return entitysActivity(db, asking);
  const holdsAnywhere =
    (subjectOf(live.question) === 'company' && !PER_ACTIVITY.includes(topic) && live.within.length === 0) ||
    (topic.startsWith('vendor_') && live.objectKey === entity?.id);
  const activity = activityOf(flow);
  if (!holdsAnywhere && !activity) return undefined;

  for await (const [other, theirs] of otherAssessments(db, asking)) {
    if (!holdsAnywhere && activityOf(theirs) !== activity) continue;
    const same = theirs.questions.find(
      ({ question, text, objectKey }) =>
        question.questionId === questionId &&
        (text === live.text || (holdsAnywhere && objectKey !== '')) &&
        (!holdsAnywhere || objectKey === live.objectKey),
    );
    const draft = repeatAnswer(other, same);
    if (draft) return draft;
  }
  return undefined;
}
