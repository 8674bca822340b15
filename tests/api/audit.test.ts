import { strFromU8, unzipSync } from 'fflate';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { z } from 'zod';
import { calls } from '#contract/calls';
import { newAccount, send } from '../support/client';
import { dpaText } from '../support/contracts';
import { startServer } from '../support/server';

let server, owner, reader, analysis;
const eventsOf = async (filter = {}) => (await owner.call('/api/audit/get_events', filter)).events;

beforeAll(async () => {
  server = await startServer();
  owner = await newAccount(server);
  reader = await owner.addColleague('read_only');
  analysis = await owner.addEntity({ ...dpaText(), name: 'Signed DPA.txt' });
});
afterAll(() => server.stop());

test('sign-ins are recorded with their method and address, and failed ones too', async () => {
  await send(server, '/auth/login', { credentials: { email: reader.email, password: 'not the password' } });
  expect(await eventsOf({ kind: 'sign_in', actor_id: reader.session.user_id })).toMatchObject([
    { action: 'sign_in_failed', after: 'password', ip_address: '127.0.0.1' },
    { action: 'signed_in', after: 'password', ip_address: '127.0.0.1', actor_name: 'Test read_only' },
  ]);
});

test('a change shows who made it, from what and to what', async () => {
  const { entity_id } = await owner.call('/api/entity/new_entity', { entity_name: 'Żółw 100% Hosting' });
  await owner.call('/api/entity/update_entity_info', { entity_id, field_to_update: 'user_role', update_data: 'Both' });
  const events = await eventsOf({ kind: 'change', txt: 'ZOLW 100%' });
  expect(events).toMatchObject([
    { field: 'user_role', before: '', after: 'Both', entity_name: 'Żółw 100% Hosting', ip_address: '127.0.0.1' },
    { action: 'created', actor_id: owner.session.user_id },
  ]);
  expect(await eventsOf({ txt: 'z%w' })).toEqual([]);
});

test('a download is recorded when it is fetched, in the name of whoever asked for the link', async () => {
  const { url } = await reader.call('/api/get_dpa_file_link', { dpa_id: analysis.dpa_id });
  expect(await eventsOf({ kind: 'download' })).toEqual([]);
  const inAnotherName = url.replace(reader.session.user_id, owner.session.user_id);
  expect((await fetch(server.url + inAnotherName)).status).toBe(403);

  expect(await (await fetch(server.url + url)).text()).toBe(dpaText().content);
  expect(await eventsOf({ kind: 'download' })).toMatchObject([
    { actor_id: reader.session.user_id, subject_name: 'Signed DPA.txt', ip_address: '127.0.0.1' },
  ]);
});

test('an export is recorded', async () => {
  const { file_name } = await reader.call('/api/entity/export_excel');
  expect(await eventsOf({ kind: 'export' })).toMatchObject([
    { actor_id: reader.session.user_id, subject_name: file_name, subject_id: '/api/entity/export_excel' },
  ]);
});

test('no call gives a file where the recorder of exports would not see it', () => {
  const isFile = (schema) =>
    schema.anyOf?.some(isFile) ??
    ['file_name', 'content_type', 'content_base64'].every((key) => schema.properties?.[key]);
  const exports = Object.entries(calls)
    .map(([path, { access, output }]) => ({ path, access, schema: z.toJSONSchema(output) }))
    .filter(({ path, schema }) => /excel|export(?!_link)/.test(path) || JSON.stringify(schema).includes('base64'));
  const unseen = exports.filter(
    ({ access, schema }) => access === 'public' || ![schema, ...Object.values(schema.properties ?? {})].some(isFile),
  );
  expect(exports.length).toBeGreaterThan(4);
  expect(unseen.map(({ path }) => path)).toEqual([]);
});

test('pages and periods divide the log without a gap or an overlap', async () => {
  const { events, total } = await owner.call('/api/audit/get_events', { recordsPerPage: 100 });
  expect(events).toHaveLength(total);
  expect(await eventsOf({ page: 2, recordsPerPage: 3 })).toEqual(events.slice(3, 6));

  const wholeSecond = `${events[3].at.slice(0, 19)}Z`;
  const later = await eventsOf({ from: wholeSecond, recordsPerPage: 100 });
  expect(later).toContainEqual(events[3]);
  expect([...later, ...(await eventsOf({ before: wholeSecond, recordsPerPage: 100 }))]).toEqual(events);
});

test('the Excel file holds the filtered events, with a formula as text', async () => {
  await owner.call('/api/api_tokens/new', { name: '=1+1' });
  const { content_base64 } = await owner.call('/api/audit/export_excel', { txt: '=1+1' });
  const parts = unzipSync(Buffer.from(content_base64, 'base64'));
  const sheet = strFromU8(parts['xl/worksheets/sheet1.xml']);
  expect(sheet.match(/<row /g)).toHaveLength(2);
  expect(sheet).not.toContain('<f>');
  for (const text of ['Changes', 'created', '=1+1', owner.session.user_id])
    expect(strFromU8(parts['xl/sharedStrings.xml'])).toContain(`>${text}<`);
});
