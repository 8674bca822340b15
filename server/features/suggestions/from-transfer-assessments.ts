import type { Flow, LiveQuestion } from '#contract/rules/flow/flow';
import { holds } from '#contract/rules/flow/values';
import type { Draft } from '#server/analysis/answers/brief';
import type { Db } from '#server/platform/database/schema';
import { answerOn, mentionsEntity, type Asking } from './asking';
import { citeAssessment, otherAssessments, repeatAnswer } from './earlier-answers';

/** What was found out about a country's law. How far it protects the data is judged anew for each importer. */
const OF_THE_COUNTRY = ['access_laws', 'law_sources'];

/** One question, as it was answered for each importer in a country. */
function answeredFor(flow: Flow, questionId: string, country: string): LiveQuestion[] {
  return flow.questions.filter(
    ({ question, objectKey, value }) =>
      question.questionId === questionId && value && holds(answerOn(flow, 'vendor_locations', objectKey), country),
  );
}

async function lawOfCountry(db: Db, asking: Asking): Promise<Draft | undefined> {
  const { flow, live } = asking;
  const country = answerOn(flow, 'vendor_locations', live.objectKey)?.items[0];
  if (!country) return undefined;
  for await (const [other, theirs] of otherAssessments(db, asking, 'tra_assessment')) {
    const [given] = answeredFor(theirs, live.question.questionId, country.id);
    const draft = repeatAnswer(other, given);
    const importer = `It was about ${given?.within[0]?.label}, in the same country.`;
    if (draft) return { ...draft, notice: `${draft.notice} ${importer}` };
  }
  return undefined;
}

/** For a DPIA, which asks what the assessment of its vendor's transfer concluded. */
async function outcome(db: Db, asking: Asking): Promise<Draft | undefined> {
  const { entity, live } = asking;
  if (!entity) return undefined;
  for await (const [other, theirs] of otherAssessments(db, asking, 'tra_assessment')) {
    const outcomes = answeredFor(theirs, 'transfer_outcome', live.objectKey).filter(
      ({ within: [importer] }) => other.entity_id === entity.id || mentionsEntity(importer?.label ?? '', entity),
    );
    const isSuspended = outcomes.some(({ value }) => holds(value, 'suspend'));
    if (outcomes.length === 0 || (!isSuspended && other.answered < other.total)) continue;
    return {
      answer: isSuspended ? 'failed' : 'passed',
      notice: 'Check that it covers the data of this activity.',
      sources: outcomes.map(({ text, value }) => citeAssessment(other, `${text} ${value?.text}`)),
    };
  }
  return undefined;
}

export async function fromTransferAssessments(db: Db, asking: Asking): Promise<Draft | undefined> {
  const { questionId } = asking.live.question;
  if (questionId === 'transfer_assessed') return outcome(db, asking);
  return OF_THE_COUNTRY.includes(questionId) ? lawOfCountry(db, asking) : undefined;
}
