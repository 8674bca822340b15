import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { newAccount } from '../support/client';
import { dpaPdf, dpaText, dpaWith } from '../support/contracts';
import { startServer } from '../support/server';

let server, owner;

const run = (upload_que_id, name, more = {}) =>
  owner.call('/api/upload_que/functions', { upload_que_id, function: name, ...more });
const update = (id, field_to_update, update_data) => run(id, 'update', { field_to_update, update_data });
const queue = async () => (await owner.call('/api/upload_que/get_all')).upload_que;
const drop = async (file, fields = {}) => owner.readUpload(await owner.upload(file, fields));
const activeDpa = async (entity_id) => (await owner.analysis(entity_id)).dpa_id;
const entity = (entity_id) => owner.call('/api/entity/get_entity_info', { entity_id });

beforeAll(async () => {
  server = await startServer();
});
beforeEach(async () => {
  owner = await newAccount(server, 'Example Retail');
});
afterAll(() => server.stop());

test('the same bytes or words are marked as a duplicate, and plain "process" still makes a new entity', async () => {
  const first = await drop(dpaText());
  const copy = await drop(dpaText({}, 'copy.md'));
  const printed = await drop(await dpaPdf());
  const changed = await drop(dpaText({ audits: [] }));
  const inQueue = { dpa_file_name: 'hosting-dpa.md', entity_id: null, entity_name: null };
  expect((await queue()).map(({ duplicate_of }) => duplicate_of)).toEqual([
    null,
    { ...inQueue, same: 'bytes' },
    { ...inQueue, same: 'text' },
    null,
  ]);

  const { entity_id } = await run(copy.upload_que_id, 'process');
  expect((await owner.readUpload(first.upload_que_id)).duplicate_of).toMatchObject({
    dpa_file_name: 'copy.md',
    entity_id,
  });
  for (const { upload_que_id } of [first, printed, changed]) await run(upload_que_id, 'process');
  expect((await owner.call('/api/entity/get_all')).entities).toHaveLength(4);
});

test('a contract filed under a trading name is proposed under it, and joins the entity of its legal name', async () => {
  const between =
    'This Data Processing Agreement is made between Example Retail Ltd (the "Controller") and Fern Holdings Ltd ("Postbird" or the "Processor").';
  const { entity_id } = await owner.call('/api/entity/new_entity', { entity_name: 'Fern Holdings' });
  expect(await drop(dpaText({ parties: ['Data Processing Agreement', between] }, 'postbird-dpa.md'))).toMatchObject({
    entity_name: 'Postbird',
    legal_name_behind: 'Fern Holdings Ltd',
    join: { entity_id },
  });
});

test('other pages of a file, text with unread pages and another account’s file are no duplicates', async () => {
  const [pdf, stranger] = [await dpaPdf(), await newAccount(server, 'Another Company')];
  await stranger.addEntity(pdf);
  await drop(pdf);
  await drop(pdf, { start_page: 1, end_page: 2 });
  await drop(await dpaPdf({ picturePages: 1 }));
  expect((await queue()).map(({ duplicate_of, join }) => [duplicate_of, join.entity_id])).toEqual(
    Array(3).fill([null, null]),
  );
});

test('versions in one drop share a group, with the latest first; an undated one is the earliest', async () => {
  await drop(dpaWith('Nimbus Mail Ltd', '1 May 2023', 'a.md'));
  const latest = await drop(dpaWith('NIMBUS MAIL LIMITED', '1 May 2025', 'b.md'));
  await drop(dpaWith('Nimbus Mail Ltd', null, 'c.md'));
  await drop(dpaWith('Nimbus Pay Ltd', null, 'd.md'));
  const group = { group: latest.upload_que_id, entity_id: null };
  expect((await queue()).map(({ join }) => join)).toMatchObject([
    { ...group, place: 1, becomes_active: false },
    { ...group, place: 0, becomes_active: true },
    { ...group, place: 2, becomes_active: false },
    null,
  ]);
});

test('a version joins when asked, and the later contract ends up active in either order', async () => {
  const { entity_id, dpa_id } = await owner.addEntity(dpaWith('Nimbus Mail Ltd', '1 May 2024', 'now.md'));
  await owner.call('/api/entity/update_entity_info', { entity_id, field_to_update: 'user_role', update_data: 'Both' });

  const older = await drop(dpaWith('Nimbus Mail Ltd', '1 May 2022', 'older.md'));
  expect(older.join).toMatchObject({ entity_id, user_role: 'Both', becomes_active: false });
  expect(await run(older.upload_que_id, 'process', { join_entity_id: entity_id })).toMatchObject({ entity_id });
  expect(await activeDpa(entity_id)).toBe(dpa_id);

  const newer = await drop(dpaWith('Nimbus Mail Ltd', null, 'newer.md'));
  await update(newer.upload_que_id, 'effective_date', '2025-06-01');
  expect((await queue())[0].join).toMatchObject({ entity_id, becomes_active: true });
  await run(newer.upload_que_id, 'process', { join_entity_id: entity_id });
  expect(await activeDpa(entity_id)).toBe(newer.dpa_id);
  expect(await entity(entity_id)).toMatchObject({ user_role: 'Both', effective_date: '2025-06-01' });
  expect((await owner.call('/api/entity/get_all')).entities).toHaveLength(1);
});

test('a paper that is no DPA never replaces one', async () => {
  const { entity_id, dpa_id } = await owner.addEntity(dpaWith('Nimbus Mail Ltd', null, 'dpa.md'));
  const invoice = await drop({ name: 'Nimbus Mail.txt', content: 'Please pay the sum below by the end of the month.' });
  expect(invoice).toMatchObject({ is_dpa: false, join: { entity_id, becomes_active: false } });
  await run(invoice.upload_que_id, 'process', { join_entity_id: entity_id });
  expect(await activeDpa(entity_id)).toBe(dpa_id);
});

test('a person may keep an upload apart, or send it to an entity of another name', async () => {
  const { entity_id } = await owner.addEntity(dpaWith('Nimbus Mail Ltd', null, 'a.md'));
  const { upload_que_id: namesake } = await drop(dpaWith('Nimbus Mail Inc.', null, 'b.md'));
  const { upload_que_id: renamed } = await drop(dpaWith('Cirrus Post Ltd', null, 'c.md'));
  await update(namesake, 'destination', 'new');
  await update(renamed, 'destination', { entity_id });
  expect((await queue()).map(({ join }) => join?.entity_id)).toEqual([undefined, entity_id]);
  expect(await run(renamed, 'process')).toMatchObject({ entity_id });
  expect((await entity(entity_id)).entity_name).toBe('Nimbus Mail Ltd');
});

test('a file whose name says nothing is named after its folder, and never matched by that name', async () => {
  await drop(dpaText({ parties: [] }, 'DPA signed v2.md'), { folder: 'Vendors/Nimbus/Contracts/2024' });
  await drop(dpaText({ parties: [], audits: [] }, 'DPA.md'));
  await drop(dpaText({ parties: [], law: [] }, 'DPA.md'));
  expect((await queue()).map(({ entity_name, join }) => [entity_name, join])).toEqual([
    ['Nimbus', null],
    ['DPA', null],
    ['DPA', null],
  ]);
});

test('a duplicate is proposed for the entity that holds its original, whatever that is called now', async () => {
  const file = dpaText({ parties: [] });
  const { entity_id } = await owner.addEntity(file);
  await owner.call('/api/entity/update_entity_info', {
    entity_id,
    field_to_update: 'entity_name',
    update_data: 'Ours',
  });
  expect((await drop(file)).join).toMatchObject({ entity_id, entity_name: 'Ours', becomes_active: false });
});

test('a role is set on many at once, and leaves their other choices alone', async () => {
  const ids = [];
  for (const name of ['Alder', 'Birch', 'Cedar'])
    ids.push((await drop(dpaWith(`${name} Ltd`, null, 'a.md'))).upload_que_id);
  await update(ids[0], 'entity_name', 'Our host');
  await owner.call('/api/upload_que/set_role', { upload_que_ids: ids.slice(0, 2), user_role: 'Both' });
  expect((await queue()).map(({ entity_name, user_role }) => [entity_name, user_role])).toEqual([
    ['Our host', 'Both'],
    ['Birch Ltd', 'Both'],
    ['Cedar Ltd', 'Controller'],
  ]);
});
