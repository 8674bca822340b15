import { startAssessment } from './assessments';
import { until } from './client';

export const LETTERS = 'Zażółć gęślą jaźń, προστασία δεδομένων, cœur à l’été';
export const [HIGH, LOW] = [
  { likelihood: 3, severity: 3 },
  { likelihood: 1, severity: 2 },
];

/** An assessment answered to its end, or only through its first section, with calls that name it. */
export async function answeredAssessment(
  user,
  { type = 'dpia_controller_processor', isFull = false, residual = LOW } = {},
) {
  const { dpia_id, template, inputFor, answerUntil } = await startAssessment(user, type, 'Payroll DPIA');
  const call = (name, input = {}, by = user) => by.call(`/api/dpia/${name}`, { dpia_id, ...input });
  const send = (name, input = {}, by = user) => by.send(`/api/dpia/${name}`, { dpia_id, ...input });
  const settled = () =>
    until(
      () => call('doc_get'),
      (document) => !document.creating_dpia_doc,
    );

  await call('answer_question', { item_id: 'activity_name', answer: isFull ? LETTERS : 'Payroll' });
  const ratings = [];
  const stopsAt = (live) => (isFull ? live.question.stage === 'residual' : live.sectionId !== template.sections[0].id);
  for (let live = await answerUntil(stopsAt); isFull && live; live = await answerUntil(stopsAt)) {
    ratings.push(inputFor(live, residual));
    await call('answer_question', ratings.at(-1));
  }

  return {
    dpia_id,
    /** The inputs that answered its residual ratings. */
    ratings,
    call,
    send,
    settled,
    generate: () => call('doc_create').then(settled),
    save: (doc_version_id, dpia_doc_text, by = user, save_type = 'autosave') =>
      send('doc_edit', { doc_version_id, save_type, update_data: { dpia_doc_text } }, by),
  };
}
