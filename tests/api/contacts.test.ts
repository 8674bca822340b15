import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { newAccount } from '../support/client';
import { seed } from '../support/seed';
import { startServer } from '../support/server';

let server, owner, entity_id;

const send = (call, fields = {}) => owner.send(`/api/entity/${call}`, { entity_id, ...fields });
const add = async (fields) => (await send('contacts/new', fields)).body.contact_id;
const all = async () => (await send('contacts/get_all_info')).body;
const list = async (id) => (await all()).contact_lists.find(({ contact_list_id }) => contact_list_id === id);

beforeAll(async () => {
  server = await startServer();
  owner = await newAccount(server);
});
beforeEach(async () => {
  entity_id = (await seed(owner, ['entity'])).entity;
});
afterAll(() => server.stop());

test.each([
  ['name', 'Zoë <b>Example</b>'],
  ['email', 'zoë@example.com'],
  ['phone', '+48 22 555 01 00'],
  ['job_title', 'Head of Legal'],
])('a contact’s %s is written, read back and recorded, and a stale editor gets a conflict', async (field, value) => {
  const contact_id = await add({ name: 'Privacy Team', email: 'privacy@example.com' });
  const [before] = (await all()).contacts;
  const edit = (text) =>
    send('contacts/edit', { contact_id, [field]: text, previous_data: { [field]: before[field] } });

  expect((await edit(value)).body.status).toBe('updated');
  expect(await edit('other@example.com')).toMatchObject({ status: 409, body: { field } });
  expect((await send('contacts/get')).body.contacts).toEqual([
    { ...before, [field]: value, last_updated: expect.any(String) },
  ]);
  expect((await send('get_history')).body.history[0]).toMatchObject({
    subject_name: 'Privacy Team',
    field,
    after: value,
  });
});

test.each([
  [{}, 'name'],
  [{ email: 'not an address' }, 'email'],
  [{ name: 'Team\r\nBcc: all@example.com' }, 'name'],
])('the contact %j is refused at its %s', async (fields, field) => {
  expect(await send('contacts/new', fields)).toMatchObject({ status: 400, body: { field } });
});

test('only the first contact becomes the point of contact unasked', async () => {
  const first = await add({ name: 'First' });
  await add({ name: 'Second' });
  const officer = await add({ name: 'Officer', lists: ['entity_dpo', 'entity_breach'] });
  expect(await list('entity_main')).toMatchObject({ contacts: [first], default_contact: first });
  expect(await list('entity_dpo')).toMatchObject({ contacts: [officer] });
  expect(await list('entity_eu_rep')).toMatchObject({ contacts: [], default_contact: null, notification_type: 0 });
});

test('a list with members always has a default', async () => {
  const [one, two] = [await add({ name: 'One' }), await add({ name: 'Two' })];
  const run = (list_function, contact_id) =>
    send('contacts/list_functions', { list_function, list_id: 'entity_breach', contact_id });

  for (const id of [one, two, two]) await run('add', id);
  expect(await list('entity_breach')).toMatchObject({ contacts: [one, two], default_contact: one });
  await run('set_default', two);
  expect((await list('entity_breach')).default_contact).toBe(two);
  expect((await send('contacts/delete', { contact_id: two })).body.status).toBe('deleted');
  expect(await list('entity_breach')).toMatchObject({ contacts: [one], default_contact: one });
  await run('remove', one);
  expect(await list('entity_breach')).toMatchObject({ contacts: [], default_contact: null });
});

test('a list’s notification type is read back, and a stale editor gets a conflict', async () => {
  const set = (notification_type) =>
    send('contacts/list_functions', {
      list_function: 'set_notification_type',
      list_id: 'entity_dpo',
      notification_type,
      previous_data: 0,
    });
  await set(5);
  expect(await set(2)).toMatchObject({ status: 409, body: { error: expect.stringContaining('I agree / I object') } });
  expect((await list('entity_dpo')).notification_type).toBe(5);
});

test('another entity’s contact cannot join a list', async () => {
  const { contact: contact_id } = await seed(owner, ['contact']);
  expect(
    (await send('contacts/list_functions', { list_function: 'add', list_id: 'entity_main', contact_id })).status,
  ).toBe(404);
});

test('a note is added, updated and deleted, and a stale editor sees the other text', async () => {
  const { status, note_id } = (await send('note/edit', { action: 'add', note_text: 'One\n<i>two</i>' })).body;
  const update = (note_text) =>
    send('note/edit', { action: 'update', note_id, note_text, previous_data: 'One\n<i>two</i>' });
  expect([status, (await update('Theirs')).body.status]).toEqual(['added', 'updated']);
  expect(await update('Mine')).toMatchObject({ status: 409, body: { error: expect.stringContaining('Theirs') } });
  expect((await send('note/get-all')).body).toMatchObject({ number_of_notes: 1, notes: [{ note: 'Theirs' }] });

  expect((await send('note/edit', { action: 'delete', note_id })).body.status).toBe('deleted');
  expect(await all()).toMatchObject({ number_of_notes: 0, notes: [] });
  expect((await send('get_history')).body.history[0]).toMatchObject({ action: 'deleted', before: 'Theirs' });
});
