import { afterAll, beforeAll, expect, test } from 'vitest';
import { recordAddress } from '#contract/rules/ropa-addresses';
import { dpaWithAnnexes } from '../support/annexes';
import { newAccount, until } from '../support/client';
import { dpaText } from '../support/contracts';
import { hasPrograms, pagesOf } from '../support/documents/exports';
import { addRecord, getRecord, PAYROLL, rowsOf } from '../support/records';
import { startServer } from '../support/server';

let server;
beforeAll(async () => void (server = await startServer()));
afterAll(() => server.stop());

const overview = (user) => user.call('/api/ropa/get_acct_ropa_overview');
const entityRecords = async (user, query = {}) =>
  (await user.call('/api/ropa/get_all_entity_records', query)).entity_records;
const setField = (user, entity_id, field_to_update, update_data) =>
  user.call('/api/entity/update_entity_info', { entity_id, field_to_update, update_data });

test('every entity with a role, a DPA and no record is drafted at once, and then listed', async () => {
  const user = await newAccount(server);
  const { entity_id: vendor } = await user.addEntity(dpaWithAnnexes());
  const { entity_id: covered } = await user.addEntity(dpaText());
  await user.call('/api/entity/new_entity', { entity_name: 'No contract', user_role: 'Controller' });
  await setField(user, vendor, 'user_role', '');
  await setField(user, covered, 'user_role', 'Controller');
  await addRecord(user, { ...PAYROLL, linked_entities: [covered] });
  expect((await overview(user)).draftable).toBe(0);
  await setField(user, vendor, 'user_role', 'Controller');
  expect((await overview(user)).draftable).toBe(1);

  expect((await user.call('/api/entity/ropa/create_missing_entity_ropas')).entities).toBe(1);
  const after = await until(
    () => overview(user),
    ({ drafting }) => drafting === 0,
  );
  expect(after.draftable).toBe(0);
  expect(await entityRecords(user)).toMatchObject([{ entity_id: vendor, data_subjects: 'Customers\nCouriers' }]);
  expect(await entityRecords(user, { txt: 'couriers' })).toHaveLength(1);
  expect(await entityRecords(user, { userRole: 'Processor' })).toEqual([]);
});

test('one answer fills several records, or none if a colleague has answered one meanwhile', async () => {
  const user = await newAccount(server);
  const ids = [await addRecord(user, { ...PAYROLL, toms: '' }), await addRecord(user, { ...PAYROLL, toms: '' })];
  const answered = await addRecord(user, PAYROLL);
  const lacking = async () =>
    (await overview(user)).gaps.filter(({ empty_fields }) => empty_fields.includes('toms')).length;
  const answer = (ropa_ids, update_data = 'Locks') =>
    user.send('/api/ropa/answer_gaps', { ropa_ids, field_to_update: 'toms', update_data });

  expect([(await answer([...ids, answered])).status, (await answer(ids, ' ')).status]).toEqual([409, 400]);
  expect(await lacking()).toBe(2);
  expect((await answer(ids)).body.status).toBe('updated');
  expect([await lacking(), (await getRecord(user, ids[1])).toms]).toEqual([0, 'Locks']);
});

test('a customer’s record takes its address, leads to its own side, and is named in the register', async () => {
  const user = await newAccount(server);
  const { entity_id } = await user.call('/api/entity/new_entity', { entity_name: 'Clinic', user_role: 'Both' });
  await user.call('/api/entity/ropa/create_entity_ropa', { entity_id, side: 'Processor' });
  await setField(user, entity_id, 'entity_address', '1 Example Street');
  const [, ofRecord, ofEntity] = (await overview(user)).gaps;
  expect([recordAddress(ofRecord), recordAddress(ofEntity)]).toEqual([
    `/entity/${entity_id}/ropa?side=Processor`,
    `/entity/${entity_id}/ropa`,
  ]);

  const { file } = await user.call('/api/ropa/create_acct_ropa');
  const [row] = rowsOf(Buffer.from(file.content_base64, 'base64')).Processor;
  expect(Object.entries(row).slice(1, 5)).toEqual([
    ['Activity', 'Clinic'],
    ['Kind of record', 'Relationship. NOT CONFIRMED'],
    ['Other party', 'Clinic'],
    ['Other party’s contact details', '1 Example Street'],
  ]);
});

test.runIf(hasPrograms('pdftotext'))('the PDF cites the article, and names a gap but no optional blank', async () => {
  const user = await newAccount(server);
  await addRecord(user, { ...PAYROLL, toms: '' });
  const text = pagesOf((await user.call('/api/ropa/create_acct_ropa', { format: 'pdf' })).file).join(' ');
  expect(text).toMatch(/Security measures (?:Art. 30\(1\)\(g\) Not answered|Not answered Art. 30\(1\)\(g\))/);
  expect(text).not.toMatch(/Article 9 condition|Legal name/);
});
