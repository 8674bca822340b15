import { afterAll, beforeAll, expect, test } from 'vitest';
import { formOf, newAccount } from '../support/client';
import { seed } from '../support/seed';
import { startServer } from '../support/server';

let server, owner, entity_id;

const send = (call, fields = {}) => owner.send(`/api/entity/attachment/${call}`, { entity_id, ...fields });
const upload = (name, content, fields = {}) =>
  owner.call('/api/entity/attachment/file_upload', formOf({ entity_id, ...fields }, { name, content }, 'file'));
const download = async (ids) => fetch(server.url + (await send('get_file_link', ids)).body.url);

beforeAll(async () => {
  server = await startServer();
  owner = await newAccount(server);
  entity_id = (await seed(owner, ['entity'])).entity;
});
afterAll(() => server.stop());

test('a new version is the one downloaded, and the old one stays', async () => {
  const { attachment_id, attachment_entity_id } = await upload('audit 2024.pdf', 'old');
  await upload('audit 2025.pdf', 'new', { attachment_id });

  expect((await send('get_list_all_files')).body.attachment_file_list).toMatchObject([
    { display_name: 'audit 2024.pdf', file_name: 'audit 2025.pdf', version: 2, file_size: 3 },
    { attachment_entity_id, version: 1 },
  ]);
  expect(await (await download({ attachment_id })).text()).toBe('new');
  expect(await (await download({ attachment_id, attachment_entity_id })).text()).toBe('old');
});

test('a name is read back, and a stale editor gets a conflict', async () => {
  const { attachment_id } = (await send('new_attachment', { display_name: 'Side letter' })).body;
  const rename = (update_data) =>
    send('update_attachment', { attachment_id, function: 'rename', update_data, previous_data: 'Side letter' });
  expect((await rename('Signed side letter')).body.status).toBe('updated');
  expect((await rename('Mine')).status).toBe(409);
  expect((await send('get_attachments')).body.attachments[0]).toMatchObject({
    display_name: 'Signed side letter',
    files: [],
  });
});

test('an attached page is only ever a download, and its link dies with it', async () => {
  const { attachment_id } = await upload('page.html', '<script>alert(1)</script>');
  const { url, headers } = await download({ attachment_id });
  expect(headers.get('content-type')).toBe('application/octet-stream');

  expect((await send('update_attachment', { attachment_id, function: 'delete' })).body.status).toBe('deleted');
  expect((await fetch(url)).status).toBe(404);
});
