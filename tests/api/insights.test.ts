import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { CLAUSE_IDS } from '#contract/rules/clauses';
import { TERM_ITEMS } from '#contract/rules/flags';
import { ANSWERS, INSIGHT_IDS, TEXT_INSIGHT_IDS } from '#contract/rules/insights';
import { newAccount, until } from '../support/client';
import { dpaText } from '../support/contracts';
import { addCustomer, queueNotice } from '../support/notices';
import { firstWords, loadSamples } from '../support/sample-data';
import { startServer } from '../support/server';

const BREACH_PERIOD = 'includes_breach_notification_time_period';
let server, owner, ids;

beforeAll(async () => {
  server = await startServer();
  owner = await newAccount(server);
  ids = await loadSamples(owner);
  const { entity_id } = await owner.addEntity(dpaText());
  await owner.call('/api/entity/update_many', { entity_ids: [entity_id], update_data: { active: false } });
});
afterAll(() => server.stop());

const list = (insight_id, query = {}) => owner.call('/api/insights/get_list', { insight_id, sortBy: 'a-z', ...query });
const cellsOf = ({ content_base64 }) =>
  Object.values(unzipSync(Buffer.from(content_base64, 'base64')))
    .map((part) => strFromU8(part))
    .join();

test('the 13 insights count active entities, and one without a DPA is unknown', async () => {
  const { answers } = await owner.call('/api/insights/get_overview');
  const { insights_count } = await owner.call('/api/insights/get_data', { insight_id: 'insights_count' });
  expect(Object.keys(insights_count)).toEqual(INSIGHT_IDS);
  expect(answers).toMatchObject({
    breach_notification_contact_list: { yes: 3, no: 4, unknown: 1 },
    [BREACH_PERIOD]: { yes: 5, no: 2, unknown: 1 },
    includes_privacy_shield: { yes: 1, no: 6, unknown: 1 },
  });
  for (const id of INSIGHT_IDS)
    expect((await owner.call('/api/insights/get_data', { insight_id: id }))[id]).toHaveLength(insights_count[id]);
});

test('each count is the length of its list, and each row gives that answer', async () => {
  const { answers } = await owner.call('/api/insights/get_overview');
  for (const id of TEXT_INSIGHT_IDS) {
    for (const answer of ANSWERS) {
      const { entities } = await list(id, { answer });
      const value = { yes: true, no: false, unknown: null }[answer];
      expect(entities.map((entity) => entity.value)).toEqual(Array(answers[id][answer]).fill(value));
    }
  }
});

test('a list has its periods and quotes, and takes the entity list’s filters', async () => {
  const { entities, answers } = await list(BREACH_PERIOD, { userRole: 'Processor' });
  expect(answers).toEqual({ yes: 2, no: 1, unknown: 0 });
  expect(entities).toMatchObject([
    { entity_id: ids.Cliniques, time_period: { amount: 48, unit: 'hours' } },
    { entity_id: ids.Zilverberk, source: { quote: expect.stringContaining('no later than 24 hours'), page: 1 } },
  ]);
  const named = async (query) => firstWords((await list(BREACH_PERIOD, query)).entities);
  expect(await named({ txt: 'TIDE' })).toEqual(['Tidewren']);
  expect(await named({ applicableLaws: 'CCPA' })).toEqual(['Quillfeather']);
  expect(await named({ effectiveDateStart: '2025-03-01', effectiveDateEnd: '2025-05-01' })).toEqual(['Nebelhorn']);
  expect(await named({ dateAddedEnd: '2020-01-01' })).toEqual([]);
  expect(await named({ page: 2, recordsPerPage: 4 })).toEqual(['Zilverberk']);

  const { entity_id_time_periods } = await owner.call('/api/insights/get_data', { insight_id: BREACH_PERIOD });
  expect(entity_id_time_periods[ids.Quillfeather]).toEqual({ amount: 10, unit: 'business_days' });
});

test('where a contract sets no period, its words on the duty are quoted', async () => {
  const { entities } = await owner.call('/api/insights/get_list', {
    insight_id: BREACH_PERIOD,
    answer: 'no',
    txt: 'Fjäll',
  });
  expect(entities).toMatchObject([{ source: { quote: expect.stringMatching(/breach/i) } }]);
});

test('the export holds the filtered list', async () => {
  const cells = cellsOf(await owner.call('/api/insights/export_excel', { insight_id: BREACH_PERIOD, txt: 'bank' }));
  expect(cells).toMatch(/Zilverberk Bank.*24 hours.*no later than 24 hours/s);
  expect(cells).not.toContain('Tidewren');
});

test('notifying a list drafts to each entity, with the buttons that its contract calls for', async () => {
  const { notification_id } = await owner.call('/api/insights/notify', {
    insight_id: 'delete_data_does_contract_specify_time_period',
    userRole: 'Processor',
    notification_name: 'A new host',
    notification_category: 'new_subprocessor',
  });
  expect(await owner.call('/api/notification/recipients_get', { notification_id })).toMatchObject({
    notification_recipient_list: [
      { entity_id: ids.Fjällripa, contact_id: null },
      { email: 'dpo@valmorel.example', notification_type: 3 },
      { email: 'incidents@zilverberk.example', notification_type: 5 },
    ],
    without_address: [{ entity_id: ids.Fjällripa }],
  });
  const nobody = { insight_id: 'includes_ccpa', txt: 'none', notification_name: 'x', notification_category: 'generic' };
  expect((await owner.send('/api/insights/notify', nobody)).status).toBe(409);
});

test('a notice from a list can go to its customers alone, or to every customer', async () => {
  const shown = { insight_id: BREACH_PERIOD };
  const choice = { notification_name: 'A new host', notification_category: 'new_subprocessor' };
  async function recipients(audience) {
    const draft = await owner.call('/api/insights/notify', { ...shown, ...choice, audience });
    return firstWords((await owner.call('/api/notification/recipients_get', draft)).notification_recipient_list);
  }
  expect(await owner.call('/api/insights/count_audiences', shown)).toEqual({
    list: 5,
    list_customers: 2,
    all_customers: 3,
    no_role: 1,
  });
  expect(await recipients('list_customers')).toEqual(['Cliniques', 'Zilverberk']);
  expect(await recipients('all_customers')).toEqual(['Fjällripa', 'Cliniques', 'Zilverberk']);
});

test('vendors that promise less than we do are listed with the customers that it affects', async () => {
  const { shortfalls } = await owner.call('/api/insights/get_overview');
  for (const term of TERM_ITEMS)
    expect((await owner.call('/api/insights/get_shortfalls', { term })).vendors).toHaveLength(shortfalls[term]);
  expect(await owner.call('/api/insights/get_shortfalls', { term: 'deletion_period' })).toMatchObject({
    strictest: { entity_id: ids.Zilverberk, promise: '30 days' },
    vendors: [
      { entity_id: ids.Quillfeather, promise: 'No fixed period', customers: 3 },
      { entity_id: ids.Tidewren, promise: '180 days', customers: 3, source: { quote: expect.stringContaining('180') } },
    ],
    unknown_vendors: 1,
    unknown_customers: 0,
  });
  expect(cellsOf(await owner.call('/api/insights/export_shortfalls', { term: 'breach_notice' }))).toContain('72 hours');
});

test('every figure of the dashboard agrees with the list that it links to', async () => {
  const dashboard = await owner.call('/api/dashboard/get_data', { dashboard_items_to_get: ['all'] });
  const total = async (filter) => (await owner.call('/api/entity/get_all', { status: 'Active', ...filter })).total;
  const { entities } = await owner.call('/api/entity/get_all', { status: 'Active' });
  expect(dashboard).toMatchObject({
    updating: false,
    entities: { total: 8, vendors: 4, customers: 3, both: 0, samples: 8 },
    entities_by_worst_flag: { high: 3, medium: 1, low: 0 },
  });
  for (const clause of CLAUSE_IDS) {
    for (const [clauseStatus, count] of Object.entries(dashboard.clause_coverage[clause])) {
      expect(await total({ clause, clauseStatus })).toBe(count);
      expect(entities.filter(({ clause_statuses }) => clause_statuses?.[clause] === clauseStatus)).toHaveLength(count);
    }
  }
  expect(dashboard.governing_laws.map(({ country }) => country).join()).toBe('DEU,FRA,GBR,IRL,NLD,SWE,USA');
  for (const { country, count } of dashboard.governing_laws)
    expect(await total({ applicableLaws: country })).toBe(count);
  for (const [name, count] of Object.entries(dashboard.action_items))
    expect((await owner.call('/api/action_items/get_list', { list: name })).total, name).toBe(count);
});

test('a correction moves an entity between the lists at once', async () => {
  const correction = {
    kind: 'insight',
    finding: BREACH_PERIOD,
    value: true,
    time_period: { amount: 12, unit: 'hours' },
  };
  const { dpa_id } = await owner.analysis(ids.Fjällripa);
  await owner.call('/api/entity/correct_finding', {
    entity_id: ids.Fjällripa,
    dpa_id,
    reason: 'Side letter',
    correction,
  });
  expect(await list(BREACH_PERIOD, { txt: 'fjall' })).toMatchObject({
    entities: [{ time_period: correction.time_period, is_corrected: true }],
  });
  expect(await owner.call('/api/insights/get_shortfalls', { term: 'breach_notice' })).toMatchObject({
    strictest: { promise: '12 hours' },
    total: 3,
  });
});

test('the samples load once, and go in one step with what was tried on them, leaving the rest', async () => {
  const user = await newAccount(server, 'Another Company');
  const real = await addCustomer(user, 'Real Customer', 'privacy@example.com');
  const samples = await loadSamples(user);
  expect((await user.send('/api/sample_data/load', {})).status).toBe(409);

  const entity_id = samples.Zilverberk;
  const [{ contact_id }] = (await user.call('/api/entity/contacts/get', { entity_id })).contacts;
  await user.call('/api/dpia/new_dpia', { entity_id, dpia_name: 'Trial', dpia_type: 'dpia_controller_processor' });
  await user.call('/api/entity/ropa/create_entity_ropa_with_gen_ai', { entity_id });
  await until(
    () => user.call('/api/entity/ropa/get_entity_ropa', { entity_id }),
    ({ ropa_ai_processing }) => !ropa_ai_processing,
  );
  const record = { activity_name: 'Hosting', linked_entities: [samples.Nebelhorn] };
  const { cropa_id } = await user.call('/api/ropa/new_custom_ropa_entry', record);
  await user.call('/api/ropa/new_transfer', { ropa_id: cropa_id, transfer: { destination: 'IND' } });
  const { acct_ropa_id } = (await user.call('/api/ropa/create_acct_ropa')).acct_ropa;
  const { incident_id } = await user.call('/api/incident/new', {
    aware_at: '2025-03-03T09:00:00Z',
    time_zone: 'UTC',
    affected: [entity_id],
    source_entity_id: samples.Tidewren,
  });
  await user.call('/api/incident/draft_notice', { incident_id });
  const trial = await queueNotice(user, [{ entity_id, contact_id }]);
  const mixed = await queueNotice(user, [{ entity_id, contact_id }, real]);
  for (const notice of [trial, mixed]) await notice.sendAll().then(notice.settled);

  await user.call('/api/sample_data/remove');
  expect(firstWords((await user.call('/api/entity/get_all')).entities)).toEqual(['Real']);
  expect((await user.call('/api/dpia/get_list_of_dpias')).total).toBe(0);
  expect((await user.call('/api/full_text_search', { search_text: 'processor' })).total_results_found).toBe(0);
  expect((await trial.send('setup_get_notification')).status).toBe(404);
  expect(await mixed.sentEmails()).toMatchObject([{ email: 'privacy@example.com' }]);
  expect((await user.send('/api/incident/get', { incident_id })).status).toBe(200);
  expect((await user.call('/api/dashboard/get_data')).transfer_destinations).toMatchObject([{ destination: 'IND' }]);
  expect(JSON.stringify(await user.call('/api/action_items/get_list', { list: 'all' }))).not.toContain('(sample)');
  const [{ document, xlsx_file_id }] = await server.sql(`select * from ropa_snapshots where id = '${acct_ropa_id}'`);
  expect(document).toContain('Zilverberk Bank N.V. (sample)');
  const [{ account_id }] = await server.sql(`select account_id from entities where id = '${real.entity_id}'`);
  expect(await readdir(join(server.env.PROVISO_DATA_DIR, 'files', account_id))).toEqual([xlsx_file_id]);
  expect((await owner.call('/api/insights/get_overview')).sample_entities).toBe(8);
});
