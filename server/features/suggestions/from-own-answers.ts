import type { Draft } from '#server/analysis/answers/brief';
import { topicOf } from '#server/analysis/answers/topics';
import { abroad, answerOn, type Asking } from './asking';
import { citeAssessment } from './earlier-answers';

function destinations({ assessment, flow }: Asking): Draft | undefined {
  const places = flow.questions.filter(({ question, value }) => question.topic === 'vendor_locations' && value);
  const answer = abroad(
    flow,
    places.flatMap(({ value }) => value?.items.map(({ id }) => id) ?? []),
  );
  const sources = places.map(({ text, value }) => citeAssessment(assessment, `${text} ${value?.text}`));
  const notice = 'These are your vendors’ countries. Add those of any other recipients.';
  return answer.length > 0 ? { answer, notice, sources } : undefined;
}

/** What this very assessment has been told already. */
export function fromOwnAnswers(asking: Asking): Draft | undefined {
  const { assessment, flow, live } = asking;
  const repeating = (answer: string | undefined): Draft | undefined =>
    answer ? { answer, sources: [citeAssessment(assessment, answer)] } : undefined;
  switch (topicOf(live.question)) {
    case 'activity_name':
      return assessment.type === 'tra_assessment' ? undefined : repeating(assessment.name);
    case 'decision_maker':
      return repeating(answerOn(flow, 'activity_owner')?.text);
    case 'destinations':
      return destinations(asking);
    default:
      return undefined;
  }
}
