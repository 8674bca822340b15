import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { MAX_FILE_BYTES } from '#contract/rules/limits';
import { formOf, newAccount, send } from '../support/client';
import { dpaPdf, dpaText } from '../support/contracts';
import { lockedPdf } from '../support/documents/pdf';
import { startServer } from '../support/server';

const UPLOAD = '/api/upload_que/upload_dpa';
const PROPOSED = { entity_name: 'Example Hosting GmbH', user_role: 'Controller', effective_date: '2025-03-03' };
let server, owner;

const run = (upload_que_id, name, more = {}) =>
  owner.send('/api/upload_que/functions', { upload_que_id, function: name, ...more });
const storedFiles = () =>
  ['files', 'incoming'].flatMap((folder) => readdirSync(join(server.dataDir, folder), { recursive: true }));

beforeAll(async () => {
  server = await startServer();
  owner = await newAccount(server, 'Example Retail');
});
afterAll(() => server.stop());

test('an upload is read, proposes its details with their sources, and becomes one entity', async () => {
  const id = await owner.upload(await dpaPdf());
  const upload = await owner.readUpload(id);
  expect(upload).toMatchObject({ ...PROPOSED, entity_status: 'ready', page_count: 4, is_dpa: true });
  expect(upload.sources.effective_date).toMatchObject({ page: 1, quote: expect.stringContaining('3 March 2025') });

  const [first, second] = await Promise.all([run(id, 'process'), run(id, 'process')]);
  expect(second.body.entity_id).toBe(first.body.entity_id);
  expect((await owner.call('/api/entity/get_all')).entities).toMatchObject([
    { ...PROPOSED, entity_id: first.body.entity_id },
  ]);
  expect(await owner.call('/api/upload_que/get_all')).toMatchObject({
    upload_que: [],
    recently_uploaded: [{ upload_que_id: id, entity_status: 'processed' }],
  });
  expect((await run(id, 'delete')).status).toBe(409);
});

test('every quote stands on the page that it names', async () => {
  const { dpa_id, clauses } = await owner.addEntity(await dpaPdf());
  const { text, pages } = await owner.call('/api/get_dpa_text', { dpa_id });
  const evidence = Object.values(clauses).flatMap((clause) => clause.evidence);

  expect(clauses.security_incidents.evidence[0]).toMatchObject({ page: 3, quote: expect.stringContaining('48 hours') });
  for (const { quote, page } of evidence)
    expect(text.slice(pages[page - 1].start, pages[page - 1].end)).toContain(quote.split(' … ')[0]);
});

test('processing before the reading ends still takes the proposals, but never over a person’s choice', async () => {
  const id = await owner.upload(await dpaPdf({ copies: 40 }));
  await run(id, 'update', { field_to_update: 'entity_name', update_data: 'Our host' });
  const { entity_id } = (await run(id, 'process')).body;
  await owner.call('/api/entity/update_entity_info', { entity_id, field_to_update: 'user_role', update_data: 'Both' });
  await owner.analysis(entity_id);

  expect(await owner.call('/api/entity/get_entity_info', { entity_id })).toMatchObject({
    entity_name: 'Our host',
    user_role: 'Both',
    effective_date: '2025-03-03',
  });
});

test.each([
  ['entity_name', PROPOSED.entity_name, 'Ours', 'Theirs', '“Ours”'],
  ['user_role', 'Controller', 'Processor', 'Both', '“We process for them”'],
  ['effective_date', '2025-03-03', null, '2020-01-01', 'empty'],
  ['destination', 'proposed', 'new', 'proposed', 'where this goes'],
])('a second editor of a row’s %s gets a conflict', async (field_to_update, previous_data, first, second, words) => {
  const { upload_que_id: id } = await owner.readUpload(await owner.upload(dpaText()));
  const set = (update_data, seen) => run(id, 'update', { field_to_update, update_data, previous_data: seen });

  expect((await set(first, previous_data)).status).toBe(200);
  expect(await set(second, previous_data)).toMatchObject({
    status: 409,
    body: { code: 'conflict', error: expect.stringContaining(words) },
  });
  expect((await owner.readUpload(id))[field_to_update]).toBe(first);
  expect((await set(second, first)).status).toBe(200);
});

test('a proposal that arrived meanwhile is no conflict, but a colleague’s choice stops the processing', async () => {
  const { upload_que_id: id } = await owner.readUpload(await owner.upload(dpaText()));
  const stale = 'The file’s name';
  expect(
    (await run(id, 'update', { field_to_update: 'entity_name', update_data: 'Ours', previous_data: stale })).status,
  ).toBe(200);
  expect(
    await run(id, 'process', { update_data: { entity_name: 'Theirs' }, previous_data: { entity_name: stale } }),
  ).toMatchObject({ status: 409, body: { field: 'entity_name' } });
});

test.each([
  ['Example Hosting', 'Example Hosting GmbH'],
  ['Birch Travel', ''],
])('an upload renamed to %s has the legal name “%s”, read or not', async (entity_name, entity_legal_name) => {
  for (const isRead of [true, false]) {
    const id = await owner.upload(await dpaPdf({ copies: isRead ? 1 : 20 }));
    if (isRead) await owner.readUpload(id);
    const { entity_id } = (await run(id, 'process', { update_data: { entity_name } })).body;
    await owner.analysis(entity_id);
    expect(await owner.call('/api/entity/get_entity_info', { entity_id })).toMatchObject({
      entity_name,
      entity_legal_name,
    });
  }
});

test('a page range limits the analysis, and must lie inside the document', async () => {
  const id = await owner.upload(await dpaPdf(), { start_page: 1, end_page: 9 });
  const choose = (start_page, end_page) =>
    run(id, 'update', { field_to_update: 'pages', update_data: { use_all_pages: false, start_page, end_page } });

  expect((await owner.readUpload(id)).failure.message).toContain('ends at page 4');
  expect((await choose(3, 2)).body.error).toBe('The last page cannot come before the first.');
  await choose('1', '3');
  const { clauses } = await owner.analysis((await run(id, 'process')).body.entity_id);
  expect([clauses.security_incidents.status, clauses['3rd_party_audits'].status]).toEqual(['met', 'missing']);
});

test.each([
  [{ picturePages: 1 }, 'not_assessed'],
  [{ blankPages: 1 }, 'missing'],
])('a page with no text is reported as unread; with %o, an absent clause is %s', async (pages, status) => {
  const { unread_pages, clauses } = await owner.addEntity(await dpaPdf({ ...pages, audits: [] }));
  expect([unread_pages, clauses['3rd_party_audits'].status]).toEqual([[5], status]);
});

test('a DPA in another language is known for one, and says why it was not assessed', async () => {
  const duties = [
    'tratta i dati solo su istruzione del titolare',
    'adotta le misure di sicurezza che sono richieste dalla legge',
    'cancella tutti i dati alla fine del contratto',
  ];
  const content = duties
    .map((duty) => `Il responsabile del trattamento ${duty}, per conto della società e senza alcun costo.`)
    .join('\n\n');
  expect(await owner.readUpload(await owner.upload({ name: 'accordo.txt', content }))).toMatchObject({
    is_dpa: true,
    not_assessed_reason: expect.stringContaining('Italian'),
  });
});

test.each([
  ['corrupt', async () => '%PDF-1.7 and then nothing', /damaged/],
  ['password_protected', lockedPdf, /password/],
])('a file that is %s fails with its reason, and can be retried and deleted', async (code, content, reason) => {
  const before = storedFiles();
  const id = await owner.upload({ name: 'bad.pdf', content: await content() });

  expect(await owner.readUpload(id)).toMatchObject({
    entity_status: 'failed',
    failure: { code, message: expect.stringMatching(reason) },
  });
  expect(await run(id, 'process')).toMatchObject({ status: 409, body: { code } });
  expect((await run(id, 'retry')).status).toBe(200);
  expect((await run(id, 'delete')).body.status).toBe('deleted');
  expect(storedFiles()).toEqual(before);
});

test('an empty, oversized, absent or anonymous file is refused, and nothing is kept', async () => {
  const before = storedFiles();
  expect(await owner.send(UPLOAD, formOf({}, { name: 'a.pdf', content: '' }))).toMatchObject({
    status: 400,
    body: { error: 'The file is empty.' },
  });
  expect(
    await owner.send(UPLOAD, formOf({}, { name: 'a.pdf', content: new Uint8Array(MAX_FILE_BYTES + 1) })),
  ).toMatchObject({
    status: 413,
    body: { error: expect.stringContaining('100 MB') },
  });
  expect(await owner.send(UPLOAD, formOf({}, dpaText(), 'other'))).toMatchObject({
    status: 400,
    body: { field: 'dpa1' },
  });
  expect((await send(server, UPLOAD, formOf({}, dpaText()))).status).toBe(401);
  expect(storedFiles()).toEqual(before);
});

test('the token may follow the file in the form', async () => {
  const form = formOf({}, dpaText());
  form.append('access_token', owner.session.access_token);
  expect((await send(server, UPLOAD, form)).status).toBe(200);
});

test('the original comes back unchanged, as a download, by a signed link only', async () => {
  const file = { name: 'Umowa łódź <b>.html', content: '<p>Terms</p><script>alert(1)</script>' };
  const { dpa_id, dpa_file_name } = await owner.readUpload(await owner.upload(file));
  const { url } = await owner.call('/api/get_dpa_file_link', { dpa_id });
  const response = await fetch(server.url + url);

  expect(dpa_file_name).toBe(file.name);
  expect(await response.text()).toBe(file.content);
  expect(response.headers.get('content-type')).toBe('application/octet-stream');
  expect(response.headers.get('content-disposition')).toMatch(/^attachment;/);
  for (const altered of [url.replace('expires=', 'expires=9'), url.split('?')[0], url.slice(0, -2)])
    expect((await fetch(server.url + altered)).status).toBe(403);
});
