import { answerValue, type Question, type Suggestion } from '#contract/questionnaire';
import { faultIn } from '#contract/rules/flow/check-answer';
import type { Draft } from '#server/analysis/answers/brief';
import { subjectOf } from '#server/analysis/answers/topics';
import type { Db } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import { ModelError } from '#server/platform/model-error';
import type { Services } from '#server/platform/services';
import type { Asking } from './asking';
import { fromEarlier } from './from-earlier';
import { fromModel } from './from-model';
import { fromOwnAnswers } from './from-own-answers';
import { fromRecords } from './from-records';
import { countriesOnRecord } from './from-ropa';
import { fromTransferAssessments } from './from-transfer-assessments';
import { gatherBrief } from './gather-brief';

const UNFOUNDED = 'The language model’s draft was set aside, because the passages did not bear it out.';

/** No source, no suggestion; nor one that could not be saved as the answer. */
function offer(
  question: Question,
  draft: Draft | undefined,
  engine: Suggestion['engine'] = 'built_in',
): Suggestion | undefined {
  const fits =
    draft && draft.answer !== '' && answerValue.safeParse(draft.answer).success && !faultIn(question, draft.answer);
  return fits && draft.sources.length > 0 ? { ...draft, engine } : undefined;
}

function warned(suggestion: Suggestion | undefined, warning: string): Suggestion | undefined {
  return suggestion && { ...suggestion, notice: [warning, suggestion.notice].filter(Boolean).join(' ') };
}

async function fromDocuments({ db, workers, model, log }: Services, asking: Asking): Promise<Suggestion | undefined> {
  const { question } = asking.live;
  if (!question.topic && !question.keywords) return undefined;
  const brief = await gatherBrief(db, asking);
  if (!brief.dpa && brief.papers.length === 0) return undefined;
  const { draft, passages } = await workers.run('answer', brief);
  const builtIn = offer(question, draft);
  // A model would read the wording that a person has overruled.
  if (!model || passages.some(({ kind }) => kind === 'correction')) return builtIn;
  try {
    const drafted = await fromModel(model, asking.live, passages);
    if (!drafted) return builtIn;
    return (drafted !== 'unfounded' && offer(question, drafted, 'model')) || warned(builtIn, UNFOUNDED);
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    log.warn({ assessmentId: asking.assessment.id, cause: error.message }, 'model failed');
    if (!builtIn) throw new Refusal(502, error.message, { code: 'model_failed' });
    return warned(builtIn, error.message);
  }
}

/** A colleague's earlier answer comes first, except about a vendor, whose documents may have changed since. */
export async function suggestAnswer(services: Services, asking: Asking): Promise<Suggestion | undefined> {
  const { question, needs } = asking.live;
  if (needs.length > 0) return undefined;
  const { db } = services;
  const from = async (
    source: (db: Db, asking: Asking) => Promise<Draft | undefined>,
  ): Promise<Suggestion | undefined> => offer(question, await source(db, asking));
  const known = offer(question, fromOwnAnswers(asking));
  if (known) return known;
  if (subjectOf(question) === 'vendor' || question.type === 'entity') {
    return (
      (await from(fromRecords)) ??
      (await fromDocuments(services, asking)) ??
      (await from(fromEarlier)) ??
      from(countriesOnRecord)
    );
  }
  return (
    (await from(fromEarlier)) ??
    (await from(fromRecords)) ??
    (await fromDocuments(services, asking)) ??
    from(fromTransferAssessments)
  );
}
