import { afterAll, beforeAll, expect, test } from 'vitest';
import { formOf, newAccount } from '../support/client';
import { csvFile } from '../support/documents/sheets';
import { ENGLISH } from '../support/registers/english';
import { FRENCH } from '../support/registers/french';
import { GERMAN } from '../support/registers/german';
import { asXlsx } from '../support/registers/grid';
import { anyRecords, check } from '../support/registers/random';
import { UNTIDY } from '../support/registers/untidy';
import { startServer } from '../support/server';

let server, user, other;
beforeAll(async () => {
  server = await startServer();
  [user, other] = (await Promise.all([newAccount(server), newAccount(server)])).map(importer);
});
afterAll(() => server.stop());

const COMMIT = '/api/import/ropa/commit';
const HEADER = 'Activity,Purpose,Data subjects,Retention,Comments,System';

function importer(owner) {
  const records = async () => (await owner.call('/api/ropa/get_all_custom_ropa_entries')).all_custom_ropa_entries;
  return {
    ...owner,
    records,
    commit: async (file, choices = {}) => (await owner.call(COMMIT, formOf(choices, file, 'file'))).counts,
    preview: (file) => owner.call('/api/import/ropa/preview', formOf({}, file, 'file')),
    set: ({ cropa_id }, field_to_update, update_data) =>
      owner.call('/api/ropa/update_custom_ropa_entry', { cropa_id, field_to_update, update_data }),
    async clear() {
      for (const { cropa_id } of await records()) await owner.call('/api/ropa/delete_custom_ropa_entry', { cropa_id });
    },
  };
}

const counts = (created, updated, unchanged) => ({ created, updated, unchanged });
const fileOf = ({ file_name, content_base64 }) => ({ name: file_name, content: Buffer.from(content_base64, 'base64') });

test.each([...ENGLISH, ...FRENCH, ...GERMAN, ...UNTIDY])(
  'previews without saving, and saves only once, $title',
  async ({ sheets, activities }) => {
    await user.clear();
    const file = { name: 'register.xlsx', content: asXlsx(sheets) };
    expect((await user.preview(file)).counts).toEqual(counts(activities.length, 0, 0));
    expect(await user.records()).toEqual([]);
    await user.commit(file);
    const saved = await user.records();
    expect(saved).toHaveLength(activities.length);
    expect(await user.commit(file)).toEqual(counts(0, 0, activities.length));
    expect(await user.records()).toEqual(saved);
  },
);

test('a changed file updates its records, and erases nothing that people added', async () => {
  await user.clear();
  await user.commit(csvFile(HEADER, 'Payroll,Paying staff,Employees,6 years,Ask Ada,Ledger'));
  const [record] = await user.records();
  await user.set(record, 'toms', 'Encryption');
  await user.set(record, 'user_role', 'Both');
  await user.set(record, 'comments', `Checked in May\n${record.comments}`);

  const changed = csvFile(HEADER, 'PAYROLL,Paying staff,,7 years,Ask Ada,Cloud ledger');
  expect((await user.preview(changed)).rows[0].replaces).toContainEqual({
    field: 'retention_schedule',
    value: '6 years',
  });
  expect(await user.commit(changed)).toEqual(counts(0, 1, 0));
  expect(await user.records()).toMatchObject([
    {
      user_role: 'Both',
      data_subjects: 'Employees',
      retention_schedule: '7 years',
      toms: 'Encryption',
      comments: 'Checked in May\nAsk Ada\n\nImported details\nSystem: Cloud ledger',
    },
  ]);
  const { history } = await user.call('/api/ropa/get_history', { ropa_id: record.ropa_id });
  expect(history[0].reason).toBe('Imported from vendors.csv');
});

test('rows of one name find their own records in any order, and a stranger of that name replaces none', async () => {
  await user.clear();
  const header = 'Purpose,Data subjects,Personal data,Retention';
  await user.commit(csvFile(header, 'Payroll,Staff,Bank details,6 years', 'Payroll,Staff,Sick notes,3 years'));
  const [bank] = (await user.records()).filter(({ retention_schedule }) => retention_schedule === '6 years');
  await user.set(bank, 'activity_name', 'Salary payments');
  const reordered = csvFile(header, 'Payroll,Staff,Sick notes,2 years', 'Payroll,Staff,Bank details,6 years');
  expect(await user.commit(reordered)).toEqual(counts(0, 1, 1));

  const stranger = csvFile(
    'Activity,Purpose,Data subjects,Personal data,Retention',
    'Payroll,Paying pensions,Retirees,Tax code,9 years',
  );
  expect((await user.preview(stranger)).warnings.at(-1).message).toContain('Both are kept');
  expect(await user.commit(stranger)).toEqual(counts(1, 0, 0));
});

test('two imports at once create each record once', async () => {
  await user.clear();
  const file = csvFile(HEADER, 'Payroll,Paying staff,Employees,6 years,,');
  await Promise.all([user.commit(file), user.commit(file)]);
  expect(await user.records()).toHaveLength(1);
});

test('an open question or a bad row saves nothing, until it is answered or skipped', async () => {
  await user.clear();
  const file = csvFile(
    'Activity,Purpose,Data subjects,Next review',
    'Payroll,Paying,Staff,03/04/2027',
    `Audit,${'x'.repeat(20_001)},Staff,`,
  );
  const refusal = async (choices) => (await user.send(COMMIT, formOf(choices, file, 'file'))).body;
  expect(await refusal({})).toMatchObject({ code: 'question', field: 'date_order' });
  expect((await refusal({ date_order: 'day-first' })).error).toContain(
    'Row 3: “Purposes of processing” would pass 20,000',
  );
  expect(await user.records()).toEqual([]);
  await user.commit(file, { date_order: 'day-first', skip_errors: true });
  expect(await user.records()).toMatchObject([{ review_date: '2027-04-03' }]);
});

const EXPORTS = {
  list: () => user.call('/api/ropa/get_all_custom_ropa_entries_excel'),
  single: async () =>
    user.call('/api/ropa/get_custom_ropa_entry_excel', { cropa_id: (await user.records())[0].cropa_id }),
  account: async () => (await user.call('/api/ropa/create_acct_ropa', { format: 'xlsx' })).file,
};

test.each(Object.keys(EXPORTS))('the %s export imports as the same records', async (kind) => {
  const names = [`Fern; ${kind} Ltd`, `Moss, ${kind} GmbH`];
  const add = async (owner, entity_name) => (await owner.call('/api/entity/new_entity', { entity_name })).entity_id;
  const ids = await Promise.all(names.map((name) => add(user, name)));
  await Promise.all(names.map((name) => add(other, name)));
  const contents = (records, withComments) =>
    records
      .map(({ cropa_id: _id, ropa_id: _same, linked_entities, transfers, comments, ...fields }) => ({
        ...fields,
        comments: withComments ? comments : '',
        linked_entities: linked_entities.map(({ entity_name }) => entity_name),
        transfers: transfers.map(({ transfer_id, ...transfer }) => ({ ...transfer, isRecorded: transfer_id !== null })),
      }))
      .toSorted((one, two) => (JSON.stringify(one) < JSON.stringify(two) ? -1 : 1));

  await check(anyRecords(ids, kind === 'single' ? 1 : 6), async (records) => {
    await Promise.all([user.clear(), other.clear()]);
    for (const record of records) await user.call('/api/ropa/new_custom_ropa_entry', record);
    const file = fileOf(await EXPORTS[kind]());
    expect(await other.commit(file)).toEqual(counts(records.length, 0, 0));
    expect(contents(await other.records(), true)).toEqual(contents(await user.records(), kind !== 'account'));
    expect(await user.commit(file)).toEqual(counts(0, 0, records.length));
  });
});

test('an entity’s record in the account export finds itself, and elsewhere becomes a custom one', async () => {
  await Promise.all([user.clear(), other.clear()]);
  const { entity_id } = await user.call('/api/entity/new_entity', { entity_name: 'Tern plc', user_role: 'Processor' });
  const change = { entity_id, field_to_update: 'categories_of_processing', update_data: 'Backup' };
  await user.call('/api/entity/ropa/update_entity_ropa', change);
  const file = fileOf(await EXPORTS.account());

  expect(await user.commit(file)).toEqual(counts(0, 0, 1));
  expect(await other.commit(file)).toEqual(counts(1, 0, 0));
  expect(await other.records()).toMatchObject([
    { name: 'Tern plc', user_role: 'Processor', categories_of_processing: 'Backup' },
  ]);
});
