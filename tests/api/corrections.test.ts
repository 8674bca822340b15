import { afterAll, beforeAll, expect, test } from 'vitest';
import { newAccount } from '../support/client';
import { dpaText } from '../support/contracts';
import { startServer } from '../support/server';

const AUDITS_MET = { kind: 'clause', finding: '3rd_party_audits', status: 'met' };
const ODD_WORDING = 'Our doors stand open to you.';
let server, owner;

const correct = (entity_id, correction, more = {}) =>
  owner.send('/api/entity/correct_finding', { entity_id, correction, reason: 'Read it myself', ...more });
const listed = async (entity_id) =>
  (await owner.call('/api/entity/get_all')).entities.find((entity) => entity.entity_id === entity_id);

beforeAll(async () => {
  server = await startServer();
  owner = await newAccount(server);
});
afterAll(() => server.stop());

test('a corrected status, with its passage and author, feeds the list and outlives re-runs', async () => {
  const file = dpaText({ audits: ['9. Visits', ODD_WORDING] });
  const { entity_id, dpa_id } = await owner.addEntity(file);
  const start = (await owner.call('/api/get_dpa_text', { dpa_id })).text.indexOf(ODD_WORDING);
  const passage = { start, end: start + ODD_WORDING.length };

  await correct(entity_id, AUDITS_MET, { passage });
  await owner.call('/api/update_dpa', { entity_id });
  const { clauses, corrections } = await owner.analysis(entity_id);
  expect(clauses['3rd_party_audits']).toMatchObject({
    status: 'met',
    elements: { a: true, b: true },
    evidence: [{ quote: ODD_WORDING, spans: [passage] }],
  });
  expect(corrections).toMatchObject([
    { by: owner.session.user_display_name, reason: 'Read it myself', overrides: 'Missing' },
  ]);
  expect((await listed(entity_id)).clause_statuses['3rd_party_audits']).toBe('met');

  await owner.call('/api/entity/upload_specified_dpa_text', {
    entity_id,
    text_specified_dpa_text: `Copy\n\n${file.content}`,
  });
  expect((await owner.analysis(entity_id)).clauses['3rd_party_audits']).toMatchObject({
    status: 'met',
    evidence: [{ quote: ODD_WORDING, spans: [] }],
  });

  await owner.call('/api/entity/remove_correction', { entity_id, finding: '3rd_party_audits' });
  expect((await listed(entity_id)).clause_statuses['3rd_party_audits']).toBe('missing');
  const { history } = await owner.call('/api/entity/get_history', { entity_id });
  expect(history.find(({ action }) => action === 'corrected')).toMatchObject({
    before: 'Missing',
    after: 'Met',
    reason: 'Read it myself',
  });
});

test('periods and facts can be corrected, and lose the quotes that no longer support them', async () => {
  const { entity_id } = await owner.addEntity(dpaText());
  await correct(entity_id, {
    kind: 'insight',
    finding: 'includes_breach_notification_time_period',
    value: true,
    time_period: { amount: 2, unit: 'business_days' },
  });
  await correct(entity_id, { kind: 'insight', finding: 'includes_ccpa', value: true, time_period: null });
  await correct(entity_id, { kind: 'date', finding: 'effective_date', date: '2025-04-01' });
  await correct(entity_id, {
    kind: 'place',
    finding: 'governing_law',
    country: 'GBR',
    region: 'Scotland',
    follows_main_agreement: false,
  });
  await correct(entity_id, {
    kind: 'parties',
    finding: 'parties',
    parties: [{ name: 'Example Hosting GmbH', role: 'sub_processor' }],
  });
  await correct(entity_id, { kind: 'tools', finding: 'transfer_tools', tools: ['dpf'] });
  const { insights, dpa_info } = await owner.analysis(entity_id);

  expect(insights.includes_breach_notification_time_period).toMatchObject({
    time_period: { amount: 2, unit: 'business_days' },
    evidence: [],
  });
  expect(insights.includes_ccpa).toMatchObject({ value: true, time_period: null });
  expect(dpa_info).toMatchObject({
    governing_law: { country: 'GBR', region: 'Scotland', evidence: [] },
    parties: [{ name: 'Example Hosting GmbH', role: 'sub_processor' }],
    transfer_tools: [{ tool: 'dpf' }],
  });
  expect((await listed(entity_id)).effective_date).toBe('2025-04-01');
});

test('confirming a finding keeps its quotes', async () => {
  const { entity_id, clauses } = await owner.addEntity(dpaText());
  await correct(entity_id, AUDITS_MET);
  expect(await owner.analysis(entity_id)).toMatchObject({
    clauses: { '3rd_party_audits': { evidence: clauses['3rd_party_audits'].evidence, confidence: 1 } },
    corrections: [{ overrides: null }],
  });
});

test('a correction needs a reason and a real passage, and never silently replaces a colleague’s', async () => {
  const { entity_id } = await owner.addEntity(dpaText());
  expect((await correct(entity_id, AUDITS_MET, { reason: ' ' })).body.field).toBe('reason');
  expect((await correct(entity_id, AUDITS_MET, { passage: { start: 5, end: 1e7 } })).body.field).toBe('passage');

  expect((await correct(entity_id, AUDITS_MET, { previous_at: null })).status).toBe(200);
  expect(await correct(entity_id, AUDITS_MET, { previous_at: null })).toMatchObject({
    status: 409,
    body: { error: expect.stringContaining('Read it myself') },
  });
});

test('a clause corrected to partial names the elements that are there', async () => {
  const { entity_id } = await owner.addEntity(dpaText());
  await correct(entity_id, { ...AUDITS_MET, status: 'partial', present: ['a'] });
  expect((await owner.analysis(entity_id)).clauses['3rd_party_audits']).toMatchObject({
    status: 'partial',
    elements: { a: true, b: false },
  });
});
