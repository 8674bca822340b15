import type { NewAnswer } from '#contract/assessments';
import type { Answer, Reply } from '#contract/questionnaire';
import { buildFlow } from '#contract/rules/flow/build-flow';
import { faultIn, tidy } from '#contract/rules/flow/check-answer';
import type { Flow, LiveQuestion } from '#contract/rules/flow/flow';
import { progressOf } from '#contract/rules/flow/progress';
import { idsIn, isSameReply, itemsIn, valueOf } from '#contract/rules/flow/values';
import { overallRisk, riskRegister } from '#contract/rules/risk';
import { getEntity } from '#server/features/entities/store';
import type { Actor } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import { toJson } from '#server/platform/database/json';
import type { Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import { recordChange } from '#server/platform/history';
import { findQuestion } from './find-question';
import { restsOn } from './rests-on';
import { followReviewDate } from './save-assessment';
import { getAnswers, getAssessment, templateOf, type AssessmentRow } from './store';

/** An entity that the answer already names stays, even if it has since been deleted. */
async function checkReply(tx: Tx, actor: Actor, live: LiveQuestion, input: NewAnswer): Promise<Reply> {
  const reply = tidy(live.question, input);
  const fault = reply.answer === null ? undefined : faultIn(live.question, reply.answer);
  if (fault) throw new Refusal(400, fault, { code: 'invalid_answer', field: 'answer' });
  if (live.question.type !== 'entity' || reply.answer === null) return reply;
  const named = [];
  for (const { id } of itemsIn(reply.answer)) {
    const known = live.value?.items.find((item) => item.id === id);
    named.push(known ?? { id, label: (await getEntity(tx, actor.accountId, id)).entity_name });
  }
  return { ...reply, answer: named };
}

async function store(tx: Tx, assessment: AssessmentRow, key: string, answer: Answer, flow: Flow): Promise<void> {
  const { answer_id, other_text, revision, answered_by, last_updated: updated_at } = answer;
  const [value, suggestions] = [toJson(answer.answer), toJson(answer.ai_suggested_answers)];
  const fields = { answer: value, answer_id, other_text, suggestions, revision, answered_by, updated_at };
  await tx
    .insertInto('assessment_answers')
    .values({ account_id: assessment.account_id, assessment_id: assessment.id, answer_key: key, ...fields })
    .onConflict((conflict) => conflict.columns(['assessment_id', 'answer_key']).doUpdateSet(fields))
    .execute();
  await tx
    .updateTable('assessments')
    .set({ ...progressOf(flow), residual_risk: overallRisk(riskRegister(flow), 'residual'), updated_at })
    .where('id', '=', assessment.id)
    .execute();
}

export async function answerQuestion(
  tx: Tx,
  actor: Actor,
  input: NewAnswer,
): Promise<{ answer: Answer | null; flow: Flow }> {
  const assessment = await getAssessment(tx, actor.accountId, input.dpia_id);
  const [template, answers] = [templateOf(assessment), await getAnswers(tx, assessment)];
  const before = buildFlow(template, answers);
  const live = findQuestion(template, before, input);
  // A guess would put an answer that is sent twice on two items.
  if (live.objectKey !== input.object_key) {
    throw new Refusal(400, 'This question is asked for each item of a list. Name the item in object_key.', {
      code: 'item_required',
      field: 'object_key',
    });
  }
  const [need] = live.needs;
  if (need) throw new Refusal(409, `This question is locked until “${need.text}” is answered.`, { code: 'locked' });

  const reply = await checkReply(tx, actor, live, input);
  // A save whose reply was lost is sent again, and must not conflict with itself.
  if (isSameReply(reply, live.answer)) return { answer: live.answer ?? null, flow: before };
  const revision = live.answer?.revision ?? 0;
  if ((input.previous_revision ?? revision) !== revision) {
    throw new Refusal(409, `${live.answer?.answered_by ?? 'Somebody else'} has just changed this answer.`, {
      code: 'conflict',
      field: 'answer',
    });
  }

  const suggestions = input.suggestion ? [input.suggestion] : (live.answer?.ai_suggested_answers ?? []);
  const answer: Answer = {
    ...reply,
    answer_id: live.question.type === 'single_choice' ? (idsIn(reply.answer)[0] ?? null) : null,
    last_updated: now(),
    answered_by: actor.name,
    revision: revision + 1,
    ai_suggested_answers: suggestions.filter((suggestion) => restsOn(live.question, reply, suggestion)),
  };
  const flow = buildFlow(template, { ...answers, [live.key]: answer });
  await store(tx, assessment, live.key, answer, flow);
  await followReviewDate(tx, actor, assessment, live, reply);
  const source = input.suggestion && answer.ai_suggested_answers[0]?.sources[0];
  await recordChange(tx, actor, {
    subject: 'assessment',
    subjectId: assessment.id,
    action: 'answered',
    field: live.text,
    before: live.value?.text,
    after: valueOf(live.question, reply)?.text,
    reason: source && `Suggested from ${source.name}`,
  });
  return { answer, flow };
}
