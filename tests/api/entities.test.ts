import { afterAll, beforeAll, expect, test } from 'vitest';
import { newAccount } from '../support/client';
import { dpaText } from '../support/contracts';
import { startServer } from '../support/server';

const NAMES = ['zebra Ltd', 'Électricité 100%', 'Apple (Fruit) Growers', 'eel_farm'];
const ids = [];
let server, owner;

const names = async (query) =>
  (await owner.call('/api/entity/get_all', query)).entities.map((entity) => entity.entity_name);
const update = (field_to_update, update_data, more = {}) =>
  owner.send('/api/entity/update_entity_info', { entity_id: ids[0], field_to_update, update_data, ...more });

beforeAll(async () => {
  server = await startServer();
  owner = await newAccount(server);
  for (const entity_name of NAMES) {
    const upload_que_id = await owner.upload(dpaText());
    const { entity_id } = await owner.call('/api/upload_que/functions', {
      upload_que_id,
      function: 'process',
      update_data: { entity_name },
    });
    await owner.analysis(entity_id);
    ids.push(entity_id);
  }
});
afterAll(() => server.stop());

test('the list sorts without regard to case or accents, and pages', async () => {
  expect(await names({})).toEqual(NAMES.toReversed());
  expect(await names({ sortBy: 'a-z' })).toEqual([
    'Apple (Fruit) Growers',
    'eel_farm',
    'Électricité 100%',
    'zebra Ltd',
  ]);
  expect(await owner.call('/api/entity/get_all', { sortBy: 'oldest', page: 2, recordsPerPage: 3 })).toMatchObject({
    total: 4,
    entities: [{ entity_name: 'eel_farm' }],
  });
});

test.each([
  ['ELECTRICITE', 'Électricité 100%'],
  ['%', 'Électricité 100%'],
  ['_', 'eel_farm'],
  ['(', 'Apple (Fruit) Growers'],
])('the filter %s is plain text', async (txt, name) => {
  expect(await names({ txt })).toEqual([name]);
});

test('an entity is found by its DPA’s id too', async () => {
  const { active_dpa } = await owner.call('/api/entity/get_entity_info', { entity_id: ids[1] });
  expect((await owner.call('/api/entity/get_entity_info', { entity_id: active_dpa })).entity_id).toBe(ids[1]);
});

test.each([
  ['entity_name', 'Zebra <b>Ltd</b>'],
  ['entity_legal_name', 'Zebra Limited'],
  ['entity_address', '1 Example Street\nDublin'],
  ['entity_phone_number', '+353 1 555 0100'],
  ['user_role', 'Processor'],
  ['effective_date', '2024-02-29'],
])('%s is written, read back and recorded, and a stale editor gets a conflict', async (field, value) => {
  const read = async () => (await owner.call('/api/entity/get_entity_info', { entity_id: ids[0] }))[field];
  const before = await read();

  expect((await update(field, value, { previous_data: before })).body.status).toBe('updated');
  expect((await update(field, before, { previous_data: before })).status).toBe(409);
  expect(await read()).toBe(value);
  const { history } = await owner.call('/api/entity/get_history', { entity_id: ids[0] });
  expect(history[0]).toMatchObject({
    actor_name: owner.session.user_display_name,
    action: 'updated',
    field,
    before,
    after: value,
  });
  expect(history.at(-1).action).toBe('uploaded');
});

test('a date that does not exist is refused by name', async () => {
  expect(await update('effective_date', '2025-02-29')).toMatchObject({
    status: 400,
    body: { field: 'update_data', error: expect.stringContaining('real date') },
  });
});

test.each([
  ['user_role', 'Boss', 'Use one of "", "Controller", "Processor", "Both" (update_data).'],
  ['entity_name', 7, 'Use a value of the type string (update_data).'],
  ['effective_date', '0024-01-01', 'Enter the year in full, from 1900 on (update_data).'],
  ['colour', 'red', expect.stringMatching(/^Use one of "entity_name", .* \(field_to_update\)\.$/)],
])('setting %s to %s is refused in plain words', async (field, value, sentence) => {
  expect((await update(field, value)).body.error).toEqual(sentence);
});

test('the database itself refuses to edit history, or to link across accounts', async () => {
  await expect(server.sql(`update history set actor_name = 'x'`)).rejects.toThrow('history cannot be edited');
  await expect(server.sql('delete from history')).rejects.toThrow('history cannot be edited');

  const { dpa_id } = await (await newAccount(server, 'Another Company')).addEntity(dpaText());
  await expect(server.sql(`update dpas set entity_id = '${ids[0]}' where id = '${dpa_id}'`)).rejects.toThrow(
    /foreign key/i,
  );
});
