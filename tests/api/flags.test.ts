import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { CLAUSE_IDS } from '#contract/rules/clauses';
import { formOf, newAccount } from '../support/client';
import { dpaText } from '../support/contracts';
import { startServer } from '../support/server';

const AUDITS = '3rd_party_audits';
const INSPECTION_ONLY = [
  '9. Audits',
  'The Controller or its auditor may audit and inspect the premises of the Processor.',
];
const breachWithin = (period) => [
  '7. Breaches',
  `The Processor shall notify the Controller of a personal data breach without undue delay and within ${period} of becoming aware of it. The notice shall describe the nature of the breach and the measures taken.`,
];
let server, owner;

const flagsOf = async (entity_id) => (await owner.call('/api/entity/get_flags', { entity_id })).entity_flags;
const levels = async (entity_id) =>
  Object.fromEntries((await flagsOf(entity_id)).map(({ item, level }) => [item, level]));
const add = async (changes) => (await owner.addEntity(dpaText(changes))).entity_id;
const update = (entity_id, update_data) =>
  owner.call('/api/entity/update_entity_info', { entity_id, field_to_update: 'several', update_data });
const set =
  (flag_to_update) =>
  (item_to_update, update_data, more = {}) =>
    owner.send('/api/flags/edit_custom_settings', { flag_to_update, item_to_update, update_data, ...more });
const [setClause, setInfo] = [set('flags_dpa_main_clauses'), set('flags_dpa_info')];
const order = (change) => owner.send('/api/user/update_dpa_sort_order', change);

async function clear(entity_id, fields) {
  const [{ flag_id, flag_type }] = await flagsOf(entity_id);
  return owner.send('/api/flags/clear', { entity_id, flag_id, flag_type, ...fields });
}

async function replaceDpa(entity_id, changes) {
  const { dpa_id } = await owner.call('/api/entity/upload_updated_dpa', formOf({ entity_id }, dpaText(changes)));
  await owner.analysis(entity_id, dpa_id);
}

beforeAll(async () => {
  server = await startServer();
  owner = await newAccount(server);
});
beforeEach(async () => {
  await setClause('reset');
  await setInfo('reset');
  await order({ reset_dpa_clauses_sort_order: true });
});
afterAll(() => server.stop());

test('each clause of the active DPA’s analysis carries its flag, if it has one', async () => {
  const entity_id = await add({ audits: [] });
  const { dpa_id, clauses } = await owner.analysis(entity_id);
  expect(clauses[AUDITS].flag).toEqual((await flagsOf(entity_id)).find(({ item }) => item === AUDITS));
  expect(CLAUSE_IDS.filter((id) => 'flag' in clauses[id])).toEqual([AUDITS]);

  await replaceDpa(entity_id, { audits: INSPECTION_ONLY });
  expect((await owner.analysis(entity_id, dpa_id)).clauses[AUDITS]).not.toHaveProperty('flag');
});

test('gaps raise flags, the most severe first, and the list counts them', async () => {
  expect(await flagsOf(await add())).toEqual([]);
  const entity_id = await add({ confidentiality: [], audits: INSPECTION_ONLY, law: [] });

  expect(await owner.call('/api/entity/get_flags', { entity_id })).toMatchObject({
    entity_flags: [
      { item: 'confidentiality', level: 'high', basis: 'law', flag_type: 'flags_dpa_main_clauses', date_cleared: null },
      { item: AUDITS, level: 'medium' },
      { item: 'governing_law_empty', level: 'low', basis: 'preference', flag_type: 'flags_dpa_info' },
    ],
    missing_clauses: [
      { clause_id: 'confidentiality', status: 'missing' },
      { clause_id: AUDITS, status: 'partial' },
    ],
  });
  expect((await owner.call('/api/entity/get_all')).entities[0].open_flags).toEqual({ high: 1, medium: 1, low: 1 });
});

test('a correction, a role and a date each change the flags at once', async () => {
  const entity_id = await add({ audits: [], breaches: breachWithin('72 hours') });
  expect(await levels(entity_id)).toEqual({ [AUDITS]: 'high', breach_notice: 'medium' });

  const correction = { kind: 'clause', finding: AUDITS, status: 'met' };
  await owner.call('/api/entity/correct_finding', { entity_id, correction, reason: 'In the main agreement' });
  await update(entity_id, { user_role: 'Processor', effective_date: '2018-05-24' });
  expect(await levels(entity_id)).toEqual({ before_date: 'medium' });
});

test('a flag is cleared by its ids alone, and the record says that no reason was given', async () => {
  const entity_id = await add({ audits: [] });
  expect((await clear(entity_id, {})).body.status).toBe('success');
  expect(await flagsOf(entity_id)).toMatchObject([{ level: 'cleared', clearing: { reason: null } }]);
  expect((await owner.call('/api/entity/get_history', { entity_id })).history[0].reason).toBe('No reason given');
});

test('a cleared flag stays so through a re-run and a new layout, and reopens when its clause changes', async () => {
  const entity_id = await add({ audits: INSPECTION_ONLY });
  expect((await clear(entity_id, { reason: 'fixed', note: 'Side letter' })).body.status).toBe('success');
  expect((await clear(entity_id, { reason: 'false_alarm' })).status).toBe(409);
  await owner.call('/api/update_dpa', { entity_id });
  await owner.analysis(entity_id);
  await replaceDpa(entity_id, { audits: ['14. Audits', INSPECTION_ONLY[1]] });
  expect(await flagsOf(entity_id)).toMatchObject([
    { level: 'cleared', date_cleared: expect.any(String), clearing: { reason: 'fixed', note: 'Side letter' } },
  ]);

  await replaceDpa(entity_id, { audits: ['9. Audits', 'The Controller may audit the Processor on site every year.'] });
  expect(await flagsOf(entity_id)).toMatchObject([{ level: 'medium', date_cleared: null, clearing: null }]);
  const { history } = await owner.call('/api/entity/get_history', { entity_id });
  expect(history.filter(({ subject }) => subject === 'flag')).toMatchObject([
    { action: 'reopened', actor_name: null },
    { action: 'cleared', reason: 'Fixed: Side letter' },
  ]);
});

test('an accepted risk holds through its last day, and then reopens', async () => {
  const entity_id = await add({ audits: [] });
  const highIds = async () =>
    (await owner.call('/api/entity/get_all', { flagLevel: 'high' })).entities.map((one) => one.entity_id);
  const today = new Date().toISOString().slice(0, 10);
  expect((await clear(entity_id, { reason: 'bored' })).body.field).toBe('reason');
  for (const accepted_until of [undefined, '2020-01-01'])
    expect((await clear(entity_id, { reason: 'risk_accepted', accepted_until })).body.field).toBe('accepted_until');

  await clear(entity_id, { reason: 'risk_accepted', accepted_until: today });
  expect((await owner.call('/api/entity/get_all')).entities[0].open_flags.high).toBe(0);
  expect(await highIds()).not.toContain(entity_id);

  await server.sql(`update flags set accepted_until = '2020-01-01' where entity_id = '${entity_id}'`);
  await server.sql(`update entities set high_flag_after = '2020-01-01' where high_flag_after = '${today}'`);
  expect(await highIds()).toContain(entity_id);
  expect(await flagsOf(entity_id)).toMatchObject([
    { level: 'high', date_cleared: null, clearing: { until: '2020-01-01' } },
  ]);
  expect((await owner.call('/api/entity/get_all')).entities[0].open_flags.high).toBe(1);
  expect((await clear(entity_id, { reason: 'fixed' })).status).toBe(200);
});

test('custom levels apply to every entity without a new analysis, and are kept while the defaults apply', async () => {
  const ids = [await add({ audits: [] }), await add({ audits: [] })];
  const analyses = await server.sql('select id from analyses');
  const audits = () => Promise.all(ids.map(async (id) => (await levels(id))[AUDITS]));
  const previous_data = { missing: 'high', partial: 'medium' };

  await setClause(AUDITS, { missing: 'low', partial: 'off' }, { previous_data });
  expect((await setClause(AUDITS, { missing: 'off', partial: 'off' }, { previous_data })).status).toBe(409);
  expect(await audits()).toEqual(['low', 'low']);
  await setClause('use_default', true);
  expect(await audits()).toEqual(['high', 'high']);
  await setClause('use_default', false);
  expect(await audits()).toEqual(['low', 'low']);
  await setClause('reset');
  await setClause('use_default', false);
  expect(await audits()).toEqual(['high', 'high']);
  expect(await server.sql('select id from analyses')).toEqual(analyses);
});

test.each([
  ['breach_notice', { level: 'high', period: { amount: 1, unit: 'days' } }, 'Breach notice: 48 hours'],
  [
    'subprocessor_notice',
    { level: 'high', period: { amount: 6, unit: 'weeks' } },
    'Notice of a new sub-processor: 30 days',
  ],
  ['deletion_period', { level: 'high', period: { amount: 1, unit: 'months' } }, 'Deletion at the end: 60 days'],
  ['governing_law', { level: 'high', countries: ['DEU'] }, 'Governing law: Ireland'],
  ['jurisdiction_empty', { level: 'high' }, 'Jurisdiction: not stated'],
  ['after_date', { level: 'high', date: '2025-03-02' }, 'Effective after 2025-03-02'],
  ['includes_indemnification', { level: 'high', when: false }, 'Indemnity: not found'],
])('the setting %s is read back and raises its flag', async (item, rule, title) => {
  const entity_id = await add();
  await setInfo(item, rule);
  const { info } = await owner.call('/api/flags/get_custom_settings', { flag_type: 'flags_dpa_info' });
  expect([info.use_default, info.custom[item]]).toEqual([false, rule]);
  expect(await flagsOf(entity_id)).toMatchObject([{ item, title, level: 'high', basis: 'preference' }]);
});

test('a clause that is not required leaves the table, and its clearing is back when it is required again', async () => {
  const entity_id = await add({ audits: [], confidentiality: [] });
  await clear(entity_id, { reason: 'fixed' });
  const reversed = CLAUSE_IDS.toReversed().map((clause_id) => ({ clause_id, required: clause_id !== AUDITS }));

  await order({ clause_update_data: reversed });
  expect((await owner.call('/api/user/get_settings')).dpa_clauses_sort_order).toEqual(reversed);
  expect(await owner.call('/api/entity/get_flags', { entity_id })).toMatchObject({
    entity_flags: [{ item: 'confidentiality' }],
    missing_clauses: [{ clause_id: 'confidentiality' }],
  });
  expect((await order({ clause_update_data: reversed, previous_data: reversed.toReversed() })).status).toBe(409);

  await order({ use_default_sort_order: true });
  expect(await levels(entity_id)).toEqual({ [AUDITS]: 'cleared', confidentiality: 'high' });
  expect((await owner.call('/api/flags/get_custom_settings')).order.custom).toEqual(reversed);
});

test.each([
  [{}],
  [{ use_default_sort_order: true, reset_dpa_clauses_sort_order: true }],
  [{ clause_update_data: [{ clause_id: AUDITS, required: true }] }],
])('the change of order %j is refused', async (change) => {
  expect((await order(change)).status).toBe(400);
});
