import { strFromU8, unzipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { newAccount } from '../support/client';
import { hasPrograms, pagesOf } from '../support/documents/exports';
import { addParties, names, NOT_AFFECTED, RECORD, recordIncident } from '../support/incident-api';
import { addCustomerPromised } from '../support/incidents';
import { addCustomer } from '../support/notices';
import { startServer } from '../support/server';

let server, owner, ids;

beforeAll(async () => {
  server = await startServer();
  owner = await newAccount(server);
  ids = await addParties(owner);
});
afterAll(() => server.stop());

const only = (...keys) => keys.map((key) => ids[key].entity_id);

const record = (fields = {}, user = owner) => recordIncident(user, fields);

function correctPeriod({ entity_id, dpa_id }, amount) {
  const finding = 'includes_breach_notification_time_period';
  const correction = { kind: 'insight', finding, value: true, time_period: { amount, unit: 'hours' } };
  return owner.call('/api/entity/correct_finding', { entity_id, dpa_id, reason: 'See the order form', correction });
}

describe('the contact list', () => {
  test('has every active customer, the most urgent first, and names whoever could be overlooked', async () => {
    const list = await owner.call('/api/get_breach_notification_list');
    expect(list.list_of_entitys).toMatchObject([
      { entity_name: '=Elm', term: { contract: 'no_contract' }, contacts: [], source: null },
      {
        entity_id: ids.cedar.entity_id,
        term: { contract: 'read', time_period: null },
        source: { evidence: { quote: expect.stringContaining('without undue delay') } },
      },
      { entity_name: 'Birch', term: { time_period: { amount: 24, unit: 'hours' }, trigger: 'occurrence' } },
      { entity_name: 'Alder', contacts: [{ email: 'alder@example.com', is_breach_contact: false }] },
    ]);
    expect(list.no_entities_missing_role).toBe(1);
    const gaps = [list.entities_missing_role, list.entities_missing_address, list.entities_missing_terms];
    expect(gaps.map(names)).toEqual([['Unknown'], ['=Elm'], ['=Elm']]);
    const second = await owner.call('/api/get_breach_notification_list', { txt: 'R', page: 2, recordsPerPage: 2 });
    expect([names(second.list_of_entitys), second.total]).toEqual([['Alder'], 3]);
  });

  test('names archived customers, who can be added to an incident as they are', async () => {
    expect(names((await owner.call('/api/get_breach_notification_list')).archived_customers)).toEqual(['Archived']);
    const incident = await record();
    expect(names((await incident.call('get')).archived)).toEqual(['Archived']);
    await incident.call('add_customers', { affected: only('archived') });
    expect((await incident.call('get')).archived).toEqual([]);
    expect(await (await incident.notice()).recipients()).toContain('Archived');
  });

  test('exports as a workbook', async () => {
    const { content_base64 } = await owner.call('/api/get_breach_notification_excel');
    const parts = unzipSync(Buffer.from(content_base64, 'base64'));
    const [texts, customers, ...others] = [
      'sharedStrings',
      ...[1, 2, 3].map((sheet) => `worksheets/sheet${sheet}`),
    ].map((name) => strFromU8(parts[`xl/${name}.xml`]));
    for (const text of [
      '=Elm',
      'No email address.',
      'cedar@example.com',
      'Within 24 hours of its happening',
      'Unknown',
      'Archived',
    ])
      expect(texts).toContain(`>${text}`);
    expect(texts).not.toMatch(/>Hosting</);
    expect([customers, ...others].map((sheet) => sheet.match(/<row /g).length)).toEqual([5, 2, 2]);
    expect(customers).not.toContain('<f>');
  });

  test('and the notice prefer a breach contact to the point of contact', async () => {
    const user = await newAccount(server, 'Another Company');
    const { entity_id } = await addCustomer(user, 'Fir', 'office@example.com');
    await user.call('/api/entity/contacts/new', { entity_id, email: 'soc@example.com', lists: ['entity_breach'] });
    const [{ contacts }] = (await user.call('/api/get_breach_notification_list')).list_of_entitys;
    expect(contacts).toMatchObject([{ email: 'soc@example.com', is_breach_contact: true }]);
    const recipients = await (await (await record({}, user)).notice()).call('recipients_get');
    expect(recipients.notification_recipient_list).toMatchObject([{ email: 'soc@example.com' }]);
  });
});

describe('deadlines', () => {
  test('come in order, with "now" first, and the authorities’ beside them', async () => {
    const incident = await (await record({ controller_eu: true, controller_uk: true })).call('get');
    expect(incident.customers.map(({ entity_name, due_at }) => [entity_name, due_at])).toEqual([
      ['=Elm', null],
      ['Cedar', null],
      ['Birch', '2025-03-29T16:00:00.000Z'],
      ['Alder', '2025-04-01T15:00:00.000Z'],
    ]);
    expect(incident.duties.map(({ party, due_at }) => [party, due_at])).toEqual([
      ['eu_authority', '2025-03-31T16:00:00.000Z'],
      ['uk_authority', '2025-03-31T16:00:00.000Z'],
      ['eu_individuals', null],
      ['uk_individuals', null],
    ]);
    expect([incident.without_address, incident.missing_role].map(names)).toEqual([['=Elm'], ['Unknown']]);
    expect(incident.incident_name).toBe('Incident of 28 March 2025');
    expect((await (await record()).call('get')).duties).toEqual([]);
  });

  test('follow the record’s times, and a vendor’s is judged too', async () => {
    const incident = await record();
    const source = { source_entity_id: ids.vendor.entity_id, source_aware_at: '2025-03-25T10:00:00Z' };
    await incident.call('edit', { update_data: { occurred_at: '2025-03-24T10:00:00Z', ...source } });
    expect((await incident.customer('Birch')).due_at).toBe('2025-03-25T10:00:00.000Z');
    expect((await incident.tally()).next_deadline).toBe('2025-03-25T10:00:00.000Z');
    expect((await incident.call('get')).source).toMatchObject({
      entity_name: 'Hosting',
      due_at: '2025-03-27T10:00:00.000Z',
    });
    expect((await incident.call('get_history')).history).toContainEqual(
      expect.objectContaining({ field: 'occurred_at', before: null, after: 'Mon 24 Mar 2025, 11:00 CET' }),
    );
  });

  test('follow a corrected period while the incident is open, and not while it is closed', async () => {
    const gum = await addCustomerPromised(owner, 'Gum', 'within 72 hours of becoming aware of it', '');
    const incident = await record({ ...RECORD, affected: [gum.entity_id] });
    expect((await incident.customer()).due_at).toBe('2025-03-31T16:00:00.000Z');
    await correctPeriod(gum, 12);
    expect(await incident.customer()).toMatchObject({
      due_at: '2025-03-29T04:00:00.000Z',
      source: { correction: { reason: 'See the order form' } },
    });

    expect((await incident.tally()).next_deadline).toBe('2025-03-29T04:00:00.000Z');

    const outcome = { kind: 'told', at: '2025-03-29T03:00:00Z', how: 'By phone' };
    await incident.call('record_outcome', { party: 'customer', entity_id: gum.entity_id, outcome });
    await incident.call('close');
    await correctPeriod(gum, 2);
    expect(await incident.customer()).toMatchObject({ due_at: '2025-03-29T04:00:00.000Z', is_late: false });
    await incident.call('reopen', { reason: 'The period was misread' });
    expect(await incident.customer()).toMatchObject({ due_at: '2025-03-28T18:00:00.000Z', is_late: true });
    await owner.call('/api/entity/update_many', { entity_ids: [gum.entity_id], update_data: { active: false } });
    expect((await incident.customer()).entity_name).toBe('Gum');
  });

  test('are action items until each is settled', async () => {
    const incident = await record({ controller_eu: true });
    async function dues() {
      const { items } = await owner.call('/api/action_items/get_list', { list: 'due' });
      return items
        .filter(({ link }) => link.endsWith(incident.incident_id))
        .map(({ detail, due, due_now }) => [detail, due, due_now]);
    }
    expect((await dues()).toSorted(([a], [b]) => a.localeCompare(b))).toEqual([
      ['2 customers to tell by a contract’s deadline', '2025-03-29T16:00:00.000Z', false],
      ['2 customers to tell now', '2025-03-28T16:00:00.000Z', true],
      ['EU supervisory authority', '2025-03-31T16:00:00.000Z', false],
      ['People affected, EU: tell them if the risk is high', '2025-03-28T16:00:00.000Z', true],
    ]);
    for (const party of ['remaining_customers', 'eu_authority', 'eu_individuals'])
      await incident.call('record_outcome', { party, outcome: NOT_AFFECTED });
    expect(await dues()).toEqual([]);
  });
});

describe('the record', () => {
  test('closes only when it is whole, and asks why the authority was told late', async () => {
    const incident = await record({ affected: only('alder'), controller_eu: true });
    expect((await incident.refusal('close')).error).toMatch(/Alder.*authority.*People affected.*What happened/);
    const told = (at, more = {}) => ({
      party: 'eu_authority',
      outcome: { kind: 'told', at, how: 'Web form, reference 17', ...more },
    });
    expect(await incident.refusal('record_outcome', told('2025-03-31T18:01:00+02:00'))).toMatchObject({
      field: 'late_reason',
    });
    expect(await incident.refusal('record_outcome', told('2025-03-28T16:59:00+01:00'))).toMatchObject({ field: 'at' });
    await incident.call('record_outcome', told('2025-03-31T18:00:00+02:00'));
    for (const party of ['remaining_customers', 'eu_individuals'])
      await incident.call('record_outcome', { party, outcome: NOT_AFFECTED });
    await incident.call('edit', { update_data: { ...RECORD, aware_at: '2025-03-28T09:00:00Z' } });
    expect((await incident.call('get')).before_closing).toEqual([
      'EU supervisory authority: give the reasons for the delay.',
    ]);
    await incident.call('record_outcome', told('2025-03-31T18:00:00+02:00', { late_reason: 'The logs came late' }));
    await incident.call('close');
    expect((await incident.refusal('edit', { update_data: { next_update: 'Never' } })).error).toMatch(/is closed/);
    const { incidents } = await owner.call('/api/incident/list');
    expect(incidents.at(-1)).toMatchObject({
      incident_id: incident.incident_id,
      tally: { open: 0, told: 1, not_notified: 2 },
    });

    if (!hasPrograms('pdftotext')) return;
    const printed = pagesOf(await incident.call('export', { format: 'pdf' })).join(' ');
    const decided = ['Told late', 'The logs came late', NOT_AFFECTED.reason, 'within two business days'];
    for (const words of [...Object.values(RECORD), 'Mon 31 Mar 2025, 11:00 CEST', ...decided])
      expect(printed).toContain(words);
  });

  test('refuses impossible times, another account’s vendor and a colleague’s overwritten work', async () => {
    const incident = await record({ controller_uk: true });
    const refusalOf = (update_data, previous_data?) => incident.refusal('edit', { update_data, previous_data });
    const tomorrow = new Date(Date.now() + 86_400_000).toISOString();
    expect(await refusalOf({ aware_at: tomorrow })).toMatchObject({ field: 'aware_at' });
    expect((await refusalOf({ aware_at: 'yesterday' })).error).toMatch(/Enter a date and a time/);
    expect(await refusalOf({ suspected_at: '2025-03-29T00:00:00Z' })).toMatchObject({ field: 'suspected_at' });
    expect((await refusalOf({ time_zone: 'Berlin' })).error).toMatch(/Choose a time zone/);
    const theirs = await addCustomer(await newAccount(server, 'A Third Company'), 'Theirs', null);
    expect((await refusalOf({ source_entity_id: theirs.entity_id })).error).toMatch(/does not exist/);

    await incident.call('edit', { update_data: { what_happened: 'Mine' } });
    expect(await refusalOf({ what_happened: 'Yours' }, { what_happened: '' })).toMatchObject({ code: 'conflict' });
    const decision = { party: 'uk_authority', outcome: NOT_AFFECTED, previous_data: null };
    await incident.call('record_outcome', decision);
    expect(await incident.refusal('record_outcome', decision)).toMatchObject({ code: 'conflict' });
    await incident.call('record_outcome', { party: 'uk_authority', outcome: null });
    expect((await incident.call('get')).duties[0].standing).toBe('open');
  });

  test('names a later customer as left out of "all", and keeps its entities from being deleted', async () => {
    const user = await newAccount(server, 'A Fourth Company');
    const incident = await record({}, user);
    const { entity_id } = await addCustomer(user, 'Fir', null);
    expect(names((await incident.call('get')).left_out)).toEqual(['Fir']);
    await incident.call('add_customers', { affected: 'all' });
    expect((await user.send('/api/entity/delete_entity', { entity_id })).status).toBe(409);
    await incident.call('delete');
    expect((await user.send('/api/entity/delete_entity', { entity_id })).status).toBe(200);
  });
});
