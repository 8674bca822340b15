import { expect } from 'vitest';
import { formOf } from './client';

export const newEntity = async (user, entity_name) =>
  (await user.call('/api/entity/new_entity', { entity_name })).entity_id;

/** An assessment with its vendors chosen. */
export async function assess(user, vendors = [], dpia_type = 'dpia_controller_processor') {
  const { dpia_id } = await user.call('/api/dpia/new_dpia', { dpia_name: 'Orders', dpia_type, entity_id: vendors[0] });
  const answer = (item_id, value, object_key = '') =>
    user.call('/api/dpia/answer_question', { dpia_id, item_id, object_key, answer: value });
  const ask = (item_id, object_key = item_id.startsWith('vendor_') ? vendors[0] : '') =>
    user.send('/api/dpia/get_question_ai_suggestion', { dpia_id, item_id, object_key });
  const choose = () =>
    answer(
      'processors',
      vendors.map((id) => ({ id, label: 'Vendor' })),
    );
  if (dpia_type.startsWith('dpia_controller_proc')) await choose();
  return {
    dpia_id,
    answer,
    ask,
    async suggest(...where) {
      const { status, body } = await ask(...where);
      expect(status, body.error).toBe(200);
      return body.suggestion;
    },
    async attach(file, ai_resource_type = 'vendor_security') {
      const form = formOf({ dpia_id, ai_resource_type }, file, 'file');
      const { ai_resource_id } = await user.call('/api/dpia/upload_ai_resource_file', form);
      await user.resources(dpia_id);
      return ai_resource_id;
    },
  };
}
