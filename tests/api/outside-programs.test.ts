import { afterAll, beforeAll, expect, test } from 'vitest';
import { startAssessment } from '../support/assessments';
import { formOf, newAccount } from '../support/client';
import { dpaText } from '../support/contracts';
import { addCustomer, draftNotice } from '../support/notices';
import { startServer } from '../support/server';

let server, owner;

beforeAll(async () => {
  server = await startServer();
  owner = await newAccount(server);
});
afterAll(() => server.stop());

test('a number may come as its digits, and a date is cleared by no text, as a form sends them', async () => {
  const { entity_id, contact_id } = await addCustomer(owner, 'Alder', 'ann@alder.example');
  const notice = await draftNotice(owner, [{ entity_id, contact_id, notification_type: '3' }]);
  const listed = await notice.call('recipients_get', { page: '1', recordsPerPage: '15' });
  expect(listed.notification_recipient_list).toMatchObject([{ notification_type: 3 }]);

  for (const update_data of ['2024-06-01', ''])
    await owner.call('/api/entity/update_entity_info', { entity_id, field_to_update: 'effective_date', update_data });
  expect((await owner.call('/api/entity/get_entity_info', { entity_id })).effective_date).toBeNull();

  for (const page_number of ['', '0', '1.5', '0x1']) {
    expect(await owner.send('/api/full_text_search', { search_text: 'audit', page_number })).toMatchObject({
      status: 400,
      body: { field: 'page_number' },
    });
  }
});

test('the field at fault is named, and not one that merely came as digits', async () => {
  const { body } = await owner.send('/api/entity/get_all', { page: '1', recordsPerPage: 'many' });
  expect(body.field).toBe('recordsPerPage');
  const dated = await owner.send('/api/ropa/new_custom_ropa_entry', { last_updated: '' });
  expect(dated.body.error).toBe('Enter a real date as YYYY-MM-DD (last_updated).');
});

test('null stands for an optional field of a notice’s recipients', async () => {
  const ann = await addCustomer(owner, 'Birch', 'ann@birch.example');
  const { entity_id } = ann;
  const { contact_id } = await owner.call('/api/entity/contacts/new', { entity_id, email: 'bo@birch.example' });
  const notice = await draftNotice(owner, []);
  const unset = { contact_list_to_add: null, contact_id: null, entity_id: null, notification_type: null };
  const edit = (recipient_list_function, fields = {}) =>
    notice.call('recipients_edit', { recipient_list_function, ...unset, ...fields });
  await edit('add_list', { contact_list_to_add: 'entity_main' });
  await edit('clear_list');
  await edit('add_contact', ann);
  await notice.call('que_create');
  await notice.call('que_edit_item', { function: 'add_contact', entity_id, contact_id, update_data: null });
  expect((await notice.queue()).notification_que_list).toMatchObject([
    { recipient_list: { [ann.contact_id]: { notification_type: 1 }, [contact_id]: { notification_type: 1 } } },
  ]);
});

test('null stands for an optional field of a resource', async () => {
  const { dpia_id, entity_id } = await startAssessment(owner);
  const file = await owner.call('/api/entity/attachment/file_upload', formOf({ entity_id }, dpaText(), 'file'));
  await owner.call('/api/dpia/edit_ai_resource', {
    dpia_id,
    update_function: 'add_ai_resource',
    entity_attachment_id: file.attachment_id,
    entity_attachment_item_id: null,
    ai_resource_id: null,
    update_data: null,
  });
  expect(await owner.resources(dpia_id)).toMatchObject([{ ai_resource_type: 'other' }]);
});

test('`next` alone leads through a whole questionnaire, its loops too', async () => {
  const { dpia_id, flow, inputFor } = await startAssessment(owner, 'lia_assessment');
  const keys = new Set();
  for (let item_id = (await flow()).questions[0].question.questionId; item_id;) {
    const { question, object_key, answer } = await owner.call('/api/dpia/get_question', { dpia_id, item_id });
    expect(answer).toBeNull();
    const input = { ...inputFor({ question, objectKey: null }), other_text: null };
    const unkeyed = await owner.send('/api/dpia/answer_question', input);
    expect(unkeyed.body.field).toBe(object_key ? 'object_key' : undefined);
    item_id = (await owner.call('/api/dpia/answer_question', { ...input, object_key })).next;
    keys.add(object_key);
  }
  expect([...keys]).toEqual(expect.arrayContaining(['', 'first', 'second', 'third']));
  const { progress } = await owner.call('/api/dpia/get_info', { dpia_id });
  expect(progress.answered).toBe(progress.total);
});
