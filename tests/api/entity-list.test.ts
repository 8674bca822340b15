import { strFromU8, unzipSync } from 'fflate';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { newAccount } from '../support/client';
import { dpaText } from '../support/contracts';
import { startServer } from '../support/server';

const FORMULA = '=HYPERLINK("x") & <Co>';
const ids = {};
let server, owner;

const names = async (query) =>
  (await owner.call('/api/entity/get_all', { sortBy: 'a-z', ...query })).entities.map((entity) => entity.entity_name);

beforeAll(async () => {
  server = await startServer();
  owner = await newAccount(server);
  const californian = ['10. Law', 'The California Consumer Privacy Act and the UK GDPR apply to the processing.'];
  const withDpas = [
    [dpaText({ audits: [] }), { entity_name: 'Host', user_role: 'Controller', effective_date: '2024-01-31' }],
    [dpaText({ law: californian }), { entity_name: 'Shop', user_role: 'Processor', effective_date: '2024-02-01' }],
  ];
  for (const [file, update_data] of withDpas) {
    const { entity_id } = await owner.addEntity(file);
    await owner.call('/api/entity/update_entity_info', { entity_id, field_to_update: 'several', update_data });
    ids[update_data.entity_name] = entity_id;
  }
  for (const fields of [
    { entity_name: FORMULA, entity_legal_name: 'Żółw SA' },
    { entity_name: 'Old', active: false },
  ])
    ids[fields.entity_name] = (await owner.call('/api/entity/new_entity', fields)).entity_id;
  await server.sql(`update entities set created_at = '2025-06-30T23:30:00.000Z' where id = '${ids.Host}'`);
});
afterAll(() => server.stop());

test.each([
  [{}, [FORMULA, 'Host', 'Old', 'Shop']],
  [{ status: 'Active' }, [FORMULA, 'Host', 'Shop']],
  [{ sortBy: 'weakest', page: 1, recordsPerPage: 2 }, ['Host', 'Shop']],
  [{ status: 'Archived' }, ['Old']],
  [{ status: 'Processing' }, []],
  [{ txt: 'ZOŁW' }, [FORMULA]],
  [{ userRole: 'Processor' }, ['Shop']],
  [{ userRole: 'Undefined', status: 'Active' }, [FORMULA]],
  [{ applicableLaws: 'CCPA' }, ['Shop']],
  [{ applicableLaws: ['CCPA', 'IRL'] }, ['Host', 'Shop']],
  [{ applicableLaws: ['CC'] }, []],
  [{ flagLevel: 'high' }, ['Host']],
  [{ flagLevel: 'low' }, ['Host', 'Shop']],
  [{ effectiveDateEnd: '2024-01-31' }, ['Host']],
  [{ effectiveDateStart: '2024-02-01', effectiveDateEnd: '2024-02-01' }, ['Shop']],
  [{ dateAddedStart: '2025-06-30', dateAddedEnd: '2025-06-30' }, ['Host']],
  [{ dateAddedEnd: '2025-06-30T21:59:59Z' }, []],
  [{ dateAddedStart: '2025-07-01', userRole: 'Controller' }, []],
])('the filter %j finds %j', async (filter, expected) => {
  expect(await names(filter)).toEqual(expected);
});

test('an entity without an effective date comes last in both orders', async () => {
  expect(await names({ status: 'Active', sortBy: 'effective-newest' })).toEqual(['Shop', 'Host', FORMULA]);
  expect(await names({ status: 'Active', sortBy: 'effective-oldest' })).toEqual(['Host', 'Shop', FORMULA]);
});

test('the laws on offer are those of the active DPAs', async () => {
  expect((await owner.call('/api/entity/get_applicable_laws')).applicable_laws).toEqual([
    'CCPA',
    'IRL',
    'UK GDPR and Data Protection Act 2018',
  ]);
});

test('an entity is Processing while its DPA is', async () => {
  await server.sql(`update dpas set status = 'processing' where entity_id = '${ids.Shop}'`);
  expect((await owner.call('/api/entity/get_all', { status: 'Processing' })).entities).toMatchObject([
    { entity_name: 'Shop', processing: true },
  ]);
  await server.sql(`update dpas set status = 'done'`);
});

test('the export holds what the filter finds, as text and never as a formula', async () => {
  const { file_name, content_base64 } = await owner.call('/api/entity/export_excel', { status: 'Active' });
  const parts = unzipSync(Buffer.from(content_base64, 'base64'));
  const texts = strFromU8(parts['xl/sharedStrings.xml']);

  expect(file_name).toMatch(/^Entities \d{4}-\d\d-\d\d\.xlsx$/);
  for (const text of ['=HYPERLINK("x") &amp; &lt;Co&gt;', 'Żółw SA', 'They process for us', 'Missing'])
    expect(texts).toContain(`>${text}<`);
  expect(texts).not.toContain('>Old<');
  expect(strFromU8(parts['xl/worksheets/sheet1.xml'])).not.toContain('<f>');
});

test('several entities are changed together, or none is', async () => {
  const change = (entity_ids) =>
    owner.send('/api/entity/update_many', { entity_ids, update_data: { active: false, user_role: 'Both' } });
  expect((await change([ids.Host, 'gone'])).status).toBe(404);
  expect(await names({ status: 'Archived' })).toEqual(['Old']);

  await change([ids.Host, ids.Shop]);
  expect(await names({ status: 'Archived', userRole: 'Both' })).toEqual(['Host', 'Shop']);
});
