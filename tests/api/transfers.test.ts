import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { newAccount } from '../support/client';
import { addRecord, getRecord, PAYROLL } from '../support/records';
import { seed } from '../support/seed';
import { startServer } from '../support/server';

let server, owner;

const TODAY = new Date().toISOString().slice(0, 10);
const KINDS = [
  'transfer_without_tool',
  'missing_transfer_assessment',
  'stale_dpf_check',
  'incomplete_ropa',
  'ropa_review',
];
const call = (name, input = {}) => owner.call(`/api/ropa/${name}`, input);
const transfersOf = async (id) => (await getRecord(owner, id)).transfers;
const itemsOf = async (kind) => (await owner.call('/api/action_items/get_list', { list: `${kind}_list` })).items;

async function openKinds() {
  const { counts } = await owner.call('/api/action_items/get_counts');
  return KINDS.filter((kind) => counts[`${kind}_list`] > 0);
}

beforeAll(async () => {
  server = await startServer();
  owner = await newAccount(server);
});
beforeEach(async () => {
  await server.sql('delete from ropa_records');
});
afterAll(() => server.stop());

test('a destination that only the text names has its action items, which close as it is put right', async () => {
  const cropa_id = await addRecord(owner, { ...PAYROLL, countries: 'Ireland and the US', review_date: '2020-01-01' });
  const set = (field_to_update, update_data) =>
    call('update_custom_ropa_entry', { cropa_id, field_to_update, update_data });
  expect(await openKinds()).toEqual(['transfer_without_tool', 'incomplete_ropa', 'ropa_review']);
  expect(await itemsOf('transfer_without_tool')).toMatchObject([
    {
      title: 'Payroll',
      detail: 'United States: No transfer tool is recorded.',
      link: expect.stringContaining(cropa_id),
    },
  ]);

  await set('review_date', '2999-01-01');
  await set('safeguards', 'Adequacy decision');
  expect(await openKinds()).toEqual(['transfer_without_tool']);
  await set('safeguards', 'SCCs');
  expect(await openKinds()).toEqual(['missing_transfer_assessment']);

  const { transfer_id } = await call('new_transfer', {
    ropa_id: cropa_id,
    transfer: { destination: 'USA', tool: 'dpf' },
  });
  expect(await openKinds()).toEqual(['stale_dpf_check']);
  await call('update_transfer', { transfer_id, update_data: { date_checked: TODAY } });
  expect(await openKinds()).toEqual([]);
  await call('delete_transfer', { transfer_id });
  expect(await transfersOf(cropa_id)).toMatchObject([{ destination: 'USA', transfer_id: null, tool: 'scc' }]);
  expect((await call('get_history', { ropa_id: cropa_id })).history[0].before).toContain(`Date checked: ${TODAY}`);
});

test('a change that cannot be right, or that a colleague has overtaken, is refused', async () => {
  const { transfer: transfer_id, assessment } = await seed(owner, ['transfer', 'assessment']);
  const update = (update_data, previous_data?) =>
    owner.send('/api/ropa/update_transfer', { transfer_id, update_data, previous_data });
  expect(await update({ date_checked: '2999-01-01' })).toMatchObject({ status: 400, body: { field: 'date_checked' } });
  expect(await update({ assessment_id: assessment })).toMatchObject({ status: 400, body: { field: 'assessment_id' } });
  expect(await update({ tool: 'bcr' }, { tool: 'dpf' })).toMatchObject({ status: 409, body: { field: 'tool' } });
});

test('an assessment starts with what the record says, is followed, and can be deleted', async () => {
  const transfer = {
    destination: 'IND',
    recipient: 'Desk Pvt Ltd',
    regime: 'both',
    tool: 'scc_module_2',
    uk_addendum: true,
  };
  const id = await addRecord(owner, { ...PAYROLL, countries: 'India', transfers: [transfer] });
  const [{ transfer_id }] = await transfersOf(id);
  const { dpia_id } = await call('assess_transfer', { transfer_id });
  expect(await call('assess_transfer', { transfer_id })).toEqual({ dpia_id });

  expect((await owner.call('/api/dpia/get_all_answers', { dpia_id })).answers).toMatchObject({
    activity_name: { answer: 'Payroll' },
    regime: { answer: 'both' },
    transfers: { answer: [{ label: 'Desk Pvt Ltd' }] },
    'importer_country:importer': { answer: ['IND'] },
    'transfer_tools:importer': { answer: ['scc_module_2', 'uk_addendum'] },
  });
  expect(await itemsOf('missing_transfer_assessment')).toMatchObject([
    { detail: expect.stringContaining('not finished') },
  ]);

  const answer = (item_id, value) =>
    owner.call('/api/dpia/answer_question', { dpia_id, item_id, object_key: 'importer', answer: value });
  await answer('tool_effective', 'no');
  await answer('transfer_outcome', 'suspend');
  expect(await itemsOf('transfer_without_tool')).toMatchObject([{ detail: expect.stringContaining('suspended') }]);

  const moveTo = (destination) => call('update_transfer', { transfer_id, update_data: { destination } });
  await moveTo('CHN');
  expect((await transfersOf(id))[0].problems).toEqual([
    { kind: 'assessment_missing', reason: 'The linked assessment is about another country.' },
  ]);
  await moveTo('IND');
  await owner.call('/api/dpia/answer_question', {
    dpia_id,
    item_id: 'transfers',
    answer: [{ id: 'other', label: 'Help Ltd' }],
  });
  expect(await itemsOf('transfer_without_tool')).toEqual([]);

  await owner.call('/api/dpia/edit_info', { dpia_id, update_function: 'delete_dpia' });
  expect(await transfersOf(id)).toMatchObject([{ assessment_id: null, status: 'assessment_missing' }]);
});

test('each destination on the dashboard has as many transfers as its list', async () => {
  await addRecord(owner, { countries: 'USA, Switzerland, France', transfers: [{ destination: 'DEU' }] });
  await addRecord(owner, {
    countries: 'USA, worldwide',
    transfers: [{ destination: 'USA', tool: 'bcr' }, { destination: 'USA' }],
  });
  const { transfer_destinations } = await owner.call('/api/dashboard/get_data');
  const counts = transfer_destinations.map(({ destination, transfers, without_valid_tool }) => [
    destination,
    transfers,
    without_valid_tool,
  ]);
  expect(counts).toEqual([
    ['USA', 3, 2],
    ['XXX', 1, 1],
    ['DEU', 1, 0],
    ['CHE', 1, 0],
  ]);
  for (const [destination, transfers] of counts)
    expect((await call('get_transfers', { destination })).total).toBe(transfers);
});

test('an edited list and the usual law decide at once, for this account alone', async () => {
  const id = await addRecord(owner, { countries: 'India, United Kingdom, Germany' });
  await call('new_transfer', {
    ropa_id: id,
    transfer: { destination: 'USA', tool: 'dpf', fallback: 'scc', date_checked: TODAY },
  });
  const statuses = async () =>
    Object.fromEntries((await transfersOf(id)).map(({ destination, status }) => [destination, status]));
  const decision = (destination) => ({
    function: 'set_decision',
    law: 'eu',
    decision: { destination, adopted: TODAY, expires: null, limit: '' },
  });
  const before = await statuses();
  expect(before).toEqual({ USA: 'covered', IND: 'no_valid_tool', GBR: 'covered' });

  expect(await owner.send('/api/ropa/edit_adequacy', decision('USA'))).toMatchObject({
    status: 400,
    body: { field: 'limit' },
  });
  await call('edit_adequacy', decision('IND'));
  await call('edit_adequacy', { function: 'remove_decision', law: 'eu', destination: 'USA' });
  expect(await statuses()).toEqual({ USA: 'assessment_missing', IND: 'covered', GBR: 'covered' });
  expect((await call('get_adequacy')).lists).toMatchObject({
    eu: { as_of: '2026-10-31', is_edited: true },
    uk: { is_edited: false },
  });
  await call('edit_adequacy', { function: 'mark_checked', law: 'eu' });
  expect((await call('get_adequacy')).lists.eu.as_of).toBe(TODAY);
  expect((await (await newAccount(server)).call('/api/ropa/get_adequacy')).lists.eu.is_edited).toBe(false);

  await call('edit_adequacy', { function: 'reset', law: 'eu' });
  expect(await statuses()).toEqual(before);
  await call('edit_adequacy', { function: 'set_regime', regime: 'uk' });
  expect(await statuses()).toEqual({ USA: 'covered', IND: 'no_valid_tool', DEU: 'covered' });
  await call('edit_adequacy', { function: 'set_regime', regime: 'eu' });
});

test('a decision that another administrator has added or changed meanwhile is not overwritten', async () => {
  const first = { destination: 'KEN', adopted: '2026-01-01', expires: null, limit: 'Banks' };
  const second = { ...first, limit: 'Insurers' };
  const save = (decision, previous_data) =>
    owner.send('/api/ropa/edit_adequacy', { function: 'set_decision', law: 'uk', decision, previous_data });
  expect((await save(first, null)).status).toBe(200);
  expect((await save(second, null)).status).toBe(409);
  expect((await save(second, first)).status).toBe(200);
  const late = await save({ ...first, expires: '2030-01-01' }, first);
  expect([late.status, JSON.stringify(late.body)]).toEqual([409, expect.stringContaining('Insurers')]);
  expect((await call('get_adequacy')).lists.uk.decisions).toContainEqual(second);
});
