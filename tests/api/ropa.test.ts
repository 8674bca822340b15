import { strFromU8, unzipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ROPA_LABELS, ROPA_TEXT_FIELDS } from '#contract/rules/ropa-fields';
import { newAccount } from '../support/client';
import { hasPrograms, pagesOf } from '../support/documents/exports';
import { addRecord, getRecord, PAYROLL, rowsOf } from '../support/records';
import { seed } from '../support/seed';
import { startServer } from '../support/server';

let server, owner;

const TODAY = new Date().toISOString().slice(0, 10);
const EVERY_FIELD = Object.fromEntries(ROPA_TEXT_FIELDS.map((field) => [field, `=Zoë’s <b>${field}\nand more`]));
const call = (name, input = {}) => owner.call(`/api/ropa/${name}`, input);
const change = (cropa_id, field_to_update, update_data, previous_data?) =>
  owner.send('/api/ropa/update_custom_ropa_entry', { cropa_id, field_to_update, update_data, previous_data });
const bytes = ({ content_base64 }) => Buffer.from(content_base64, 'base64');

beforeAll(async () => {
  server = await startServer();
  owner = await newAccount(server);
});
afterAll(() => server.stop());

test('each field is written, read back and recorded, and a stale editor gets a conflict', async () => {
  const id = await addRecord(owner, { last_updated: '2020-01-01' });
  expect(await getRecord(owner, id)).toMatchObject({
    cropa_id: id,
    last_updated: '2020-01-01',
    user_role: '',
    toms: '',
  });
  const values = { ...EVERY_FIELD, user_role: 'Both' };
  for (const [field, value] of Object.entries(values)) {
    expect((await change(id, field, value, '')).body.status).toBe('updated');
    expect((await change(id, field, value, '')).status).toBe(200);
    expect(await change(id, field, 'Controller', '')).toMatchObject({ status: 409, body: { field } });
  }
  expect(await getRecord(owner, id)).toMatchObject({ ...values, last_updated: TODAY });
  const { history } = await call('get_history', { ropa_id: id });
  expect(history.map(({ field }) => field).toReversed()).toEqual([null, ...Object.keys(values)]);
});

test.each([
  ['review_date', '2027-02-30'],
  ['user_role', 'Owner'],
  ['toms', 'x'.repeat(20_001)],
  ['completeness', 'all'],
])('a bad %s is refused', async (field, value) => {
  expect((await change(await addRecord(owner), field, value)).status).toBe(400);
});

test.each([
  [{}, []],
  [{ user_role: '' }, ['user_role']],
  [{ recipients: 'None' }, []],
  [{ recipients: '', countries: '' }, ['recipients', 'countries']],
  [{ data_subjects: 'None' }, ['data_subjects']],
  [{ countries: 'Germany' }, []],
  [{ countries: 'India' }, ['safeguards']],
  [{ countries: '', transfers: [{ destination: 'IND', tool: 'bcr' }] }, []],
  [{ transfers: [{ destination: 'IND', tool: 'bcr' }] }, ['countries']],
  [
    { user_role: 'Processor', recipients: '' },
    ['categories_of_processing', 'entity_name', 'entity_contact', 'dpo_name', 'representative_name'],
  ],
  [
    {
      user_role: 'Both',
      recipients: '',
      entity_name: 'A',
      entity_contact: 'B',
      dpo_name: 'C',
      representative_name: 'None',
    },
    ['categories_of_processing', 'dpo_contact', 'recipients'],
  ],
])('a full record with %j lacks %j', async (fields, gaps) => {
  expect((await getRecord(owner, await addRecord(owner, { ...PAYROLL, ...fields }))).completeness.gaps).toEqual(gaps);
});

test('a copy has the links and the transfers, and outlives its original and a linked entity', async () => {
  const { entity } = await seed(owner, ['entity']);
  const id = await addRecord(owner, { ...PAYROLL, transfers: [{ destination: 'IND', assessment_reference: 'Drive' }] });
  await change(id, 'linked_entities', [entity, entity], []);
  expect((await change(id, 'linked_entities', [], [])).status).toBe(409);
  const { cropa_id } = await call('duplicate_custom_ropa_entry', { cropa_id: id });
  await call('delete_custom_ropa_entry', { cropa_id: id });

  expect((await owner.send('/api/ropa/get_custom_ropa_entry', { cropa_id: id })).status).toBe(404);
  expect(await getRecord(owner, cropa_id)).toMatchObject({
    ...PAYROLL,
    activity_name: 'Payroll (copy)',
    linked_entities: [{ entity_id: entity }],
    transfers: [{ destination: 'IND', assessment_reference: '' }],
  });
  await owner.call('/api/entity/delete_entity', { entity_id: entity });
  expect((await getRecord(owner, cropa_id)).linked_entities).toEqual([]);
});

describe('a register', () => {
  let user, ids;
  const list = async (query) =>
    (await user.call('/api/ropa/get_all_custom_ropa_entries', query)).all_custom_ropa_entries.map(({ name }) => name);

  beforeAll(async () => {
    user = await newAccount(server);
    const vendor = await user.call('/api/entity/new_entity', { entity_name: 'Bureau', user_role: 'Controller' });
    await user.call('/api/entity/new_entity', { entity_name: 'Clinic', user_role: 'Processor' });
    const transfers = [{ destination: 'USA', recipient: 'Cloud Inc.', tool: 'dpf', date_checked: TODAY }];
    ids = [
      await addRecord(user, { ...PAYROLL, linked_entities: [vendor.entity_id] }),
      await addRecord(user, {
        ...EVERY_FIELD,
        activity_name: 'Études',
        countries: 'Andorra',
        user_role: 'Both',
        transfers,
      }),
      await addRecord(user, { entity_name: 'Unsorted', review_date: '2020-05-31' }),
    ];
  });

  test('is listed whole, or filtered, sorted and paged', async () => {
    expect(await list({})).toEqual(['Études', 'Payroll', 'Unsorted']);
    expect(await list({ txt: 'BANK' })).toEqual(['Payroll']);
    expect(await list({ txt: 'united states' })).toEqual(['Études']);
    expect(await list({ userRole: 'Processor' })).toEqual(['Études']);
    expect(await list({ sortBy: 'incomplete', page: 1, recordsPerPage: 1 })).toEqual(['Unsorted']);
  });

  test('names its gaps: the company’s, each record’s, and entities that no record covers', async () => {
    const { gaps, records } = await user.call('/api/ropa/get_acct_ropa_overview');
    expect(records).toEqual({ total: 3, controller: 2, processor: 1, without_role: 1 });
    expect(gaps).toMatchObject([
      { kind: 'company', problems: expect.arrayContaining(['The address is missing.']) },
      { name: 'Unsorted', problems: ['Not answered: Our role.', 'Its review is overdue.'] },
      { name: 'Clinic', problems: ['No record covers our role as processor.'] },
    ]);
  });

  test('has its comments in a working copy', async () => {
    const one = await user.call('/api/ropa/get_custom_ropa_entry_excel', { cropa_id: ids[1] });
    expect(rowsOf(bytes(one)).Controller).toMatchObject([{ 'Internal comments': EVERY_FIELD.comments }]);
    const some = await user.call('/api/ropa/get_all_custom_ropa_entries_excel', { txt: 'payroll' });
    expect(rowsOf(bytes(some)).Controller).toMatchObject([{ Activity: 'Payroll' }]);
  });

  test('is compiled with every field but the comments, as text, and the snapshot never changes', async () => {
    expect(await user.call('/api/ropa/get_acct_ropa')).toEqual({ acct_ropa: null, file: null });
    const { acct_ropa, file } = await user.call('/api/ropa/create_acct_ropa');
    const sheets = rowsOf(bytes(file));
    const exported = ROPA_TEXT_FIELDS.filter((field) => !['activity_name', 'countries', 'comments'].includes(field));
    const both = {
      Reference: 'R2',
      ...Object.fromEntries(exported.map((field) => [ROPA_LABELS[field], EVERY_FIELD[field]])),
    };

    expect(Object.keys(sheets)).toEqual(['Company', 'Controller', 'Processor', 'Role not set', 'Transfers']);
    expect(Object.values(sheets.Company[0])).toEqual(['Company', 'Example Retail']);
    expect(sheets.Controller).toMatchObject([{ 'Third countries': 'None', 'Linked entities': 'Bureau' }, both]);
    expect(sheets.Processor).toMatchObject([both]);
    expect(sheets['Role not set']).toMatchObject([{ 'Next review': '2020-05-31' }]);
    expect(sheets.Transfers).toMatchObject([
      { Reference: 'R2', Recipient: 'Cloud Inc.', 'Transfer tool': 'Data Privacy Framework', 'Date checked': TODAY },
      { Destination: 'Andorra', 'Recorded in detail': 'No' },
    ]);
    const parts = unzipSync(bytes(file));
    expect(
      Object.values(parts)
        .map((part) => strFromU8(part))
        .join(),
    ).not.toMatch(/<f>|comments/);
    expect(strFromU8(parts['xl/worksheets/sheet2.xml'])).toMatch(/state="frozen".*<row r="2" ht="30"/s);

    await user.call('/api/ropa/delete_custom_ropa_entry', { cropa_id: ids[0] });
    expect((await user.call('/api/ropa/create_acct_ropa')).acct_ropa.records).toBe(2);
    const reader = await user.addColleague('read_only');
    expect(await reader.call('/api/ropa/get_acct_ropa', { acct_ropa_id: acct_ropa.acct_ropa_id })).toEqual({
      acct_ropa,
      file,
    });
    expect((await reader.call('/api/ropa/get_acct_ropa')).acct_ropa.records).toBe(2);
  });

  test.runIf(hasPrograms('pdftotext'))('says the same as a PDF, however much later that is first fetched', async () => {
    await user.call('/api/ropa/create_acct_ropa');
    await user.call('/api/ropa/delete_custom_ropa_entry', { cropa_id: ids[1] });
    const { file } = await user.call('/api/ropa/get_acct_ropa', { format: 'pdf' });
    expect((await user.call('/api/ropa/get_acct_ropa', { format: 'pdf' })).file).toEqual(file);
    const text = pagesOf(file).join(' ');
    expect(text).toMatch(/Example Retail.*As controller.*R1 Études.*As processor.*R1 Études.*Role not set.*Unsorted/);
    expect(text).toContain('United States (Cloud Inc.): Data Privacy Framework');
    expect(ROPA_TEXT_FIELDS.filter((field) => !text.includes(`<b>${field}`))).toEqual([
      'activity_name',
      'countries',
      'comments',
    ]);
  });
});
