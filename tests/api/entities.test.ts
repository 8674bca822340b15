import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { formOf, newAccount } from '../support/client';
import { dpaText } from '../support/contracts';
import { seed } from '../support/seed';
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
  ['entity_country', 'DEU'],
  ['entity_region', 'Bavaria'],
  ['user_role', 'Processor'],
  ['is_sub_processor', true],
  ['is_independent_controller', true],
  ['active', false],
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

test('a region must be its country’s, and does not outlive it', async () => {
  await update('several', { entity_country: 'USA', entity_region: 'Delaware' });
  expect(await update('entity_region', 'Scotland')).toMatchObject({ status: 400, body: { field: 'entity_region' } });
  await update('entity_country', 'EU');
  expect(await owner.call('/api/entity/get_entity_info', { entity_id: ids[0] })).toMatchObject({
    entity_country: 'EU',
    entity_region: '',
  });
});

test('several fields are saved together or not at all', async () => {
  const stale = await update(
    'several',
    { entity_phone_number: '1', entity_address: 'Mine' },
    { previous_data: { entity_address: 'Old' } },
  );
  expect(stale).toMatchObject({
    status: 409,
    body: { field: 'entity_address', error: expect.stringContaining('Dublin') },
  });
  expect((await owner.call('/api/entity/get_entity_info', { entity_id: ids[0] })).entity_phone_number).not.toBe('1');
});

test.each([
  [
    'governing_law',
    { country: 'IRL' },
    { country: 'GBR', region: 'Scotland', governing_law_region: 'Scotland', other: 'LCIA rules' },
  ],
  [
    'jurisdiction',
    { country: null },
    { jurisdiction_country: 'GBR', jurisdiction_region: 'Scotland', jurisdiction_other: 'LCIA rules' },
  ],
])(
  'a DPA’s %s is written, outlives a re-run, and a stale editor gets a conflict',
  async (field_to_update, previous_data, expected) => {
    const { entity_id, dpa_id } = await owner.addEntity(dpaText());
    const set = (update_data) =>
      owner.send('/api/entity/update_dpa_info', { entity_id, dpa_id, field_to_update, update_data, previous_data });

    expect((await set({ country: 'GBR', region: 'Bavaria' })).body.field).toBe('region');
    expect((await set({ country: 'GBR', region: 'Scotland', other: 'LCIA rules' })).body.status).toBe('updated');
    expect(await set({ country: 'FRA' })).toMatchObject({
      status: 409,
      body: { error: expect.stringContaining('Scotland') },
    });
    await owner.call('/api/update_dpa', { entity_id });
    await owner.analysis(entity_id);
    expect((await owner.call('/api/entity/get_entity_info', { entity_id })).dpas[0]).toMatchObject(expected);
  },
);

test('an entity without a DPA takes its first at once, with its date and flags', async () => {
  const { entity_id } = await owner.call('/api/entity/new_entity', { entity_name: 'Later Ltd' });
  expect(await owner.call('/api/entity/get_entity_info', { entity_id })).toMatchObject({
    active_dpa: null,
    dpas: [],
    active: true,
  });

  const { dpa_id } = await owner.call('/api/entity/upload_updated_dpa', formOf({ entity_id }, dpaText({ audits: [] })));
  expect((await owner.analysis(entity_id)).dpa_id).toBe(dpa_id);
  expect(await owner.call('/api/entity/get_entity_info', { entity_id })).toMatchObject({
    entity_name: 'Later Ltd',
    effective_date: '2025-03-03',
  });
  expect((await owner.call('/api/entity/get_flags', { entity_id })).entity_flags).toMatchObject([
    { item: '3rd_party_audits' },
  ]);
});

test('deleting the active DPA brings back the version before it', async () => {
  const { entity_id, dpa_id: first } = await owner.addEntity(dpaText());
  const { dpa_id } = await owner.call('/api/entity/upload_updated_dpa', formOf({ entity_id }, dpaText({ audits: [] })));
  await owner.analysis(entity_id, dpa_id);

  await owner.call('/api/entity/delete_dpa', { entity_id, dpa_id });
  expect(await owner.call('/api/entity/get_entity_info', { entity_id })).toMatchObject({
    active_dpa: first,
    dpas: [{ dpa_id: first }],
  });
  expect((await owner.call('/api/entity/get_flags', { entity_id })).entity_flags).toEqual([]);
});

test('deleting an entity leaves none of its files', async () => {
  const filesOnDisk = () =>
    readdirSync(join(server.dataDir, 'files'), { recursive: true, encoding: 'utf8' }).toSorted();
  const before = filesOnDisk();
  const { entity: entity_id } = await seed(owner, ['dpa', 'attachment_file', 'contact', 'note']);
  await owner.call('/api/entity/upload_specified_dpa_text', { entity_id, text_specified_dpa_text: dpaText().content });
  await owner.analysis(entity_id);
  expect((await owner.call('/api/entity/get_entity_info', { entity_id })).dpas[0].text_specified_dpa_text).toContain(
    '9. Audits',
  );
  expect(filesOnDisk()).toHaveLength(before.length + 4);

  await owner.call('/api/entity/delete_entity', { entity_id });
  expect((await owner.send('/api/entity/get_entity_info', { entity_id })).status).toBe(404);
  expect(filesOnDisk()).toEqual(before);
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

test('a DPA’s place is also set one field at a time', async () => {
  const { entity_id, dpa_id } = await owner.addEntity(dpaText());
  const read = async () => (await owner.call('/api/entity/get_entity_info', { entity_id })).dpas[0];
  const set = (field_to_update, update_data) =>
    owner.call('/api/entity/update_dpa_info', { entity_id, dpa_id, field_to_update, update_data });
  const fields = {
    country: 'USA',
    region: 'Ohio',
    governing_law_region: 'Texas',
    other: 'Lex mercatoria',
    jurisdiction_country: 'GBR',
    jurisdiction_region: 'Scotland',
    jurisdiction_other: 'LCIA rules',
  };

  for (const [field, value] of Object.entries(fields)) await set(field, value);
  expect(await read()).toMatchObject({ ...fields, region: 'Texas' });
  await set('country', 'DEU');
  expect(await read()).toMatchObject({ country: 'DEU', region: null, jurisdiction_region: 'Scotland' });
});
