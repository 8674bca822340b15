import { allQuestions } from '#contract/rules/flow/steps';
import { until } from './client';

export const LETTERS = 'Zażółć gęślą jaźń, προστασία δεδομένων, cœur à l’été';
export const [HIGH, LOW] = [
  { likelihood: 3, severity: 3 },
  { likelihood: 1, severity: 2 },
];

function answerTo(question, { entity_id, residual }) {
  const item = (number) => ({ id: `item-${number}`, label: question.picks?.[number]?.label ?? `Item ${number}` });
  const answers = {
    single_choice: () => question.options[0].id,
    multiple_choice: () => question.options.slice(0, 2).map(({ id }) => id),
    text: () => (question.short ? 'Payroll' : `${LETTERS}.`),
    date: () => '2031-05-06',
    list: () => [item(1), item(2)],
    country: () => ['USA'],
    entity: () => [{ id: entity_id, label: 'Example Hosting' }],
    risk_rating: () => (question.stage === 'residual' ? residual : HIGH),
  };
  return answers[question.type]();
}

/** An assessment answered to its end, or only through its first section, with calls that name it. */
export async function answeredAssessment(
  user,
  { type = 'dpia_controller_processor', isFull = false, residual = LOW } = {},
) {
  const { entity_id } = await user.call('/api/entity/new_entity', { entity_name: 'Example Hosting' });
  const { dpia_id } = await user.call('/api/dpia/new_dpia', { dpia_name: 'Payroll DPIA', dpia_type: type, entity_id });
  const { template } = await user.call('/api/dpia/get_template', { dpia_qa_template: type });
  const questions = allQuestions(template);
  const ratings = [];
  const [first] = template.sections;
  let next = { item_id: questions[0].questionId, section_id: first.id };
  while (next && (isFull || next.section_id === first.id)) {
    const question = questions.find(({ questionId }) => questionId === next.item_id);
    if (question.stage === 'residual') ratings.push(next);
    const answer = answerTo(question, { entity_id, residual });
    ({ next } = await user.call('/api/dpia/answer_question', { dpia_id, ...next, answer }));
  }

  const call = (name, input = {}, by = user) => by.call(`/api/dpia/${name}`, { dpia_id, ...input });
  const send = (name, input = {}, by = user) => by.send(`/api/dpia/${name}`, { dpia_id, ...input });
  const settled = () =>
    until(
      () => call('doc_get'),
      (document) => !document.creating_dpia_doc,
    );
  return {
    dpia_id,
    /** The places of its residual ratings. */
    ratings,
    call,
    send,
    settled,
    generate: () => call('doc_create').then(settled),
    save: (doc_version_id, dpia_doc_text, by = user, save_type = 'autosave') =>
      send('doc_edit', { doc_version_id, save_type, update_data: { dpia_doc_text } }, by),
  };
}
