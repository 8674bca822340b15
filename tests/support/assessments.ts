import { buildFlow } from '#contract/rules/flow/build-flow';
import { nextQuestion } from '#contract/rules/flow/progress';

const BY_TYPE = {
  single_choice: ({ options }) => options[0].id,
  multiple_choice: ({ options }) => [options[0].id],
  text: () => 'An answer',
  // A measure is in place already, so that none falls due as the years pass.
  date: ({ questionId }) => (questionId === 'measure_date' ? '2020-03-01' : '2027-03-01'),
  list: () => ['first', 'second', 'third'].map((id) => ({ id, label: `The ${id}` })),
  country: () => ['IND'],
  entity: (_question, { entity_id }) => [{ id: entity_id, label: 'Whatever the client calls it' }],
  risk_rating: () => ({ likelihood: 2, severity: 3 }),
};

/** Starts an assessment of a new entity, and answers it through the API. */
export async function startAssessment(user, dpia_type = 'dpia_controller_processor', dpia_name = 'Payroll') {
  const { entity_id } = await user.call('/api/entity/new_entity', { entity_name: `Vendor for ${dpia_name}` });
  const { dpia_id } = await user.call('/api/dpia/new_dpia', { dpia_name, dpia_type, entity_id });
  const { template } = await user.call('/api/dpia/get_template', { dpia_qa_template: dpia_type });
  const answers = async () => (await user.call('/api/dpia/get_all_answers', { dpia_id })).answers;
  const flow = async () => buildFlow(template, await answers());
  const inputFor = ({ question, objectKey }, answer = BY_TYPE[question.type](question, { entity_id })) => ({
    dpia_id,
    item_id: question.questionId,
    object_key: objectKey,
    answer,
  });

  /** Gives the first question that `stopsAt`, unanswered, or nothing if all were answered before one came. */
  async function answerUntil(stopsAt = (_live) => false, answerTo = (_live) => undefined) {
    const known = await answers();
    for (;;) {
      const live = nextQuestion(buildFlow(template, known));
      if (!live || stopsAt(live)) return live;
      known[live.key] = (await user.call('/api/dpia/answer_question', inputFor(live, answerTo(live)))).answer;
    }
  }

  return { dpia_id, entity_id, template, answers, flow, inputFor, answerUntil };
}
