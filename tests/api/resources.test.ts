import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { formOf, newAccount } from '../support/client';
import { dpaPdf } from '../support/contracts';
import { securityPolicy } from '../support/policies';
import { startServer } from '../support/server';

let server, owner;
beforeAll(async () => {
  server = await startServer();
  owner = await newAccount(server);
});
afterAll(() => server.stop());

const textFile = (content, name = 'notes.txt') => ({ name, content });
const contentAt = async ({ url }) => (await fetch(server.url + url)).text();
const storedFiles = () => readdirSync(join(server.dataDir, 'files'), { recursive: true }).map(String).sort();

const addCompanyFile = async (file, fields = {}, user = owner) =>
  (await user.call('/api/account/files_upload', formOf(fields, file, 'file'))).uploaded_file_info;
const upload = (dpia_id, file, fields = {}) =>
  owner.send('/api/dpia/upload_ai_resource_file', formOf({ dpia_id, ...fields }, file, 'file'));

async function start() {
  const { entity_id } = await owner.call('/api/entity/new_entity', { entity_name: `Vendor ${crypto.randomUUID()}` });
  const fields = { entity_id, dpia_name: 'Order system', dpia_type: 'dpia_controller_processor' };
  return { entity_id, dpia_id: (await owner.call('/api/dpia/new_dpia', fields)).dpia_id };
}

describe('company files', () => {
  test('are grouped, renamed, retyped, downloaded and deleted', async () => {
    const user = await newAccount(server, 'Another Company');
    const list = async () => (await user.call('/api/account/files_get_list')).account_files_list;
    const { resource_item_id } = await addCompanyFile(textFile('Zwölf Monate', 'Löschkonzept.txt'), {}, user);
    await addCompanyFile(securityPolicy(), { resource_type: 'acct_toms', display_name: 'TOMs' }, user);
    expect(await list()).toMatchObject({
      policies: [{ display_name: 'TOMs', file_name: 'security-policy.md' }],
      other: [{ resource_item_id, display_name: 'Löschkonzept.txt' }],
    });

    const update_data = { display_name: 'Retention', resource_type: 'acct_data_retention_policy' };
    await user.call('/api/account/files_edit', { function: 'update', resource_item_id, update_data });
    expect(await list()).toMatchObject({ policies: [{}, update_data], other: [] });

    const link = await user.call('/api/account/files_get_file_link', { resource_item_id });
    expect(await contentAt(link)).toBe('Zwölf Monate');
    await user.call('/api/account/files_edit', { function: 'delete', resource_item_id });
    expect((await list()).policies).toHaveLength(1);
    expect((await fetch(server.url + link.url)).status).toBe(404);
    expect(storedFiles().join()).not.toContain(resource_item_id);
  });

  test('a rename does not overwrite a colleague’s', async () => {
    const { resource_item_id } = await addCompanyFile(textFile('Policy'));
    const rename = (display_name) =>
      owner.send('/api/account/files_edit', {
        function: 'update',
        resource_item_id,
        update_data: { display_name },
        previous_data: { display_name: 'notes.txt' },
      });
    expect((await rename('First')).status).toBe(200);
    expect(await rename('Second')).toMatchObject({ status: 409, body: { error: expect.stringContaining('“First”') } });
  });
});

describe('an assessment’s resources', () => {
  test('are read, and say so when all or part of one cannot be', async () => {
    const { dpia_id } = await start();
    const { body } = await upload(dpia_id, securityPolicy());
    expect(body.ai_resources).toMatchObject([{ ai_resource_type: 'other', force_always_use: false, origin: 'upload' }]);
    await upload(dpia_id, textFile('%PDF-1.7 and then nothing', 'broken.pdf'));
    await upload(dpia_id, await dpaPdf({ picturePages: 1 }));
    expect(await owner.resources(dpia_id)).toMatchObject([
      { status: 'read', problem: null },
      { status: 'unreadable', problem: expect.stringMatching(/damaged|corrupt/) },
      { status: 'read', page_count: 5, problem: 'Proviso could not read page 5.' },
    ]);
  });

  test('a picked file stays as it was when its source is replaced or deleted', async () => {
    const { dpia_id, entity_id } = await start();
    const attach = (content, fields = {}) =>
      owner.call('/api/entity/attachment/file_upload', formOf({ entity_id, ...fields }, textFile(content), 'file'));
    const { attachment_id, attachment_entity_id: first } = await attach('First version');
    await attach('Second version', { attachment_id });
    const { resource_item_id } = await addCompanyFile(textFile('Our policy'));

    const pick = { dpia_id, update_function: 'add_ai_resource' };
    await owner.call('/api/dpia/edit_ai_resource', { ...pick, entity_attachment_id: attachment_id });
    await owner.call('/api/dpia/edit_ai_resource', {
      ...pick,
      entity_attachment_id: attachment_id,
      entity_attachment_item_id: first,
    });
    await owner.call('/api/dpia/edit_info', { ...pick, update_data: { resource_item_id } });
    await attach('Third version', { attachment_id });
    await owner.call('/api/entity/attachment/update_attachment', { function: 'delete', entity_id, attachment_id });
    await owner.call('/api/account/files_edit', { function: 'delete', resource_item_id });

    const kept = [];
    for (const { ai_resource_id, origin, status } of await owner.resources(dpia_id))
      kept.push([
        origin,
        status,
        await contentAt(await owner.call('/api/dpia/get_ai_resource_link', { dpia_id, ai_resource_id })),
      ]);
    expect(kept).toEqual([
      ['entity_attachment', 'read', 'Second version'],
      ['entity_attachment', 'read', 'First version'],
      ['company_file', 'read', 'Our policy'],
    ]);
  });

  test('are changed and removed, and the history says so', async () => {
    const { dpia_id } = await start();
    const { ai_resources } = await owner.call('/api/dpia/get_template', {
      dpia_qa_template: 'dpia_controller_processor',
    });
    const ids = { dpia_id, ai_resource_id: (await upload(dpia_id, securityPolicy())).body.ai_resource_id };
    const update_data = {
      display_name: 'Policy',
      force_always_use: true,
      ai_resource_type: ai_resources[0].ai_resource_type,
    };
    await owner.call('/api/dpia/edit_ai_resource', { ...ids, update_function: 'update_ai_resource', update_data });
    expect(await owner.resources(dpia_id)).toMatchObject([update_data]);

    const elsewhere = { ...ids, dpia_id: (await start()).dpia_id, update_function: 'delete_ai_resource' };
    expect((await owner.send('/api/dpia/edit_ai_resource', elsewhere)).status).toBe(404);
    await owner.call('/api/dpia/edit_ai_resource', { ...ids, update_function: 'delete_ai_resource' });
    expect(await owner.resources(dpia_id)).toEqual([]);
    const { history } = await owner.call('/api/dpia/get_history', { dpia_id });
    expect(history.map(({ action }) => action)).toEqual([
      'deleted',
      'updated',
      'updated',
      'updated',
      'added',
      'created',
    ]);
  });

  test('a second copy and an unknown type are refused, and leave no file behind', async () => {
    const { dpia_id } = await start();
    await upload(dpia_id, securityPolicy());
    const before = storedFiles();
    expect((await upload(dpia_id, { ...securityPolicy(), name: 'copy.md' })).body.error).toBe(
      'The assessment already has this file, as “security-policy.md”.',
    );
    expect(await upload(dpia_id, textFile('Text'), { ai_resource_type: 'poem' })).toMatchObject({
      status: 400,
      body: { field: 'ai_resource_type' },
    });
    expect(storedFiles()).toEqual(before);
  });

  test('go with their assessment, text and all, and leave their sources', async () => {
    const { dpia_id } = await start();
    const { resource_item_id } = await addCompanyFile(textFile('Our other policy'));
    const before = storedFiles();
    await upload(dpia_id, securityPolicy());
    await owner.call('/api/dpia/edit_info', {
      dpia_id,
      update_function: 'add_ai_resource',
      update_data: { resource_item_id, display_name: 'Renamed', force_always_use: true },
    });
    const [{ ai_resource_id }, picked] = await owner.resources(dpia_id);
    expect(picked).toMatchObject({ display_name: 'Renamed', force_always_use: true });
    expect(storedFiles()).toHaveLength(before.length + 2);

    await owner.call('/api/dpia/edit_info', { dpia_id, update_function: 'delete_dpia' });
    expect(storedFiles()).toEqual(before);
    expect(await server.sql(`select * from resource_texts where resource_id = '${ai_resource_id}'`)).toEqual([]);
  });
});
