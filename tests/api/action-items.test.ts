import { afterAll, beforeAll, expect, test } from 'vitest';
import { actionItemsOf, inDays } from '../support/action-items';
import { formOf, newAccount, until } from '../support/client';
import { dpaText } from '../support/contracts';
import { firstWords, loadSamples } from '../support/sample-data';
import { startServer } from '../support/server';

let server, owner, ids;

beforeAll(async () => {
  server = await startServer();
  owner = await newAccount(server);
  ids = await loadSamples(owner);
});
afterAll(() => server.stop());

const { items, names, act, update, dashboard } = actionItemsOf(() => owner);

test('each gap in the sample companies is in its list', async () => {
  const { flag_lists, missing_role_list } = await owner.call('/api/flags/list_get');
  const lists = Object.entries(flag_lists).map(([kind, entities]) => [kind, firstWords(entities).join(' ')]);
  expect(Object.fromEntries(lists)).toEqual({
    missing_dpa_list: 'Inkwhistle',
    missing_breach_contact_list: 'Fjällripa',
    missing_role_list: 'Marlowick',
    missing_clause_list: 'Marlowick Quillfeather Tidewren',
    invalid_transfer_tool_list: 'Quillfeather',
    missing_point_of_contact_list: 'Fjällripa Quillfeather',
    failed_analysis_list: '',
    unreviewed_analysis_list: 'Cliniques Fjällripa Marlowick Nebelhorn Quillfeather Tidewren Zilverberk',
    partial_clause_list: 'Marlowick Quillfeather Tidewren Zilverberk',
    unknown_notice_terms_list: 'Fjällripa',
    unwanted_terms_list: 'Quillfeather Tidewren',
    missing_details_list: 'Marlowick',
    obsolete_wording_list: '',
    possible_duplicate_list: '',
  });
  expect(missing_role_list).toEqual(flag_lists.missing_role_list);
  expect(await items('missing_clause_list', { txt: 'tide' })).toMatchObject([
    { detail: 'Compliance assistance, including DPIAs', link: `/entity/${ids.Tidewren}/dpa?tab=flags` },
  ]);
});

test('an item closes when its cause goes', async () => {
  await update(ids.Marlowick, 'user_role', 'Controller');
  expect(await names('missing_role_list')).toEqual([]);

  const { contact_id } = await owner.call('/api/entity/contacts/new', { entity_id: ids.Fjällripa, name: 'Front desk' });
  expect(await names('missing_point_of_contact_list')).toEqual(['Quillfeather']);
  expect(await names('missing_breach_contact_list')).toEqual(['Fjällripa']);
  await owner.call('/api/entity/contacts/edit', { entity_id: ids.Fjällripa, contact_id, email: 'desk@example.com' });
  expect(await names('missing_breach_contact_list')).toEqual([]);

  const entity_id = ids.Zilverberk;
  const [{ flag_id }] = (await owner.call('/api/entity/get_flags', { entity_id })).entity_flags;
  await owner.call('/api/flags/clear', { entity_id, flag_id, reason: 'false_alarm' });
  expect(await names('partial_clause_list')).not.toContain('Zilverberk');
});

test('a review holds until the next analysis', async () => {
  const { entity_id, dpa_id } = await owner.analysis(ids.Nebelhorn);
  await owner.call('/api/entity/mark_dpa_reviewed', { dpa_id });
  expect((await owner.analysis(entity_id)).review).toMatchObject({ by: owner.session.user_display_name });
  expect(await names('unreviewed_analysis_list')).not.toContain('Nebelhorn');
  await owner.call('/api/update_dpa', { entity_id, dpa_id });
  expect((await owner.analysis(entity_id)).review).toBeNull();
  expect(await names('unreviewed_analysis_list')).toContain('Nebelhorn');
});

test('a dismissal needs a reason, leaves every count, and ends with a new DPA', async () => {
  const [item] = await items('missing_clause_list', { txt: 'Tidewren' });
  const { body } = await owner.send('/api/action_items/dismiss', { keys: [item.key], reason: ' ' });
  expect(body.error).toContain('Say why');
  await act('dismiss', item, { reason: 'Being renegotiated' });
  expect(await names('missing_clause_list')).toEqual(['Marlowick', 'Quillfeather']);
  expect((await dashboard()).action_items.missing_clause_list).toBe(2);
  expect((await owner.call('/api/flags/list_get')).flag_lists.missing_clause_list).toHaveLength(2);
  expect(await items('missing_clause_list', { dismissed: true })).toMatchObject([
    { dismissal: { reason: 'Being renegotiated' } },
  ]);
  const history = await owner.call('/api/entity/get_history', { entity_id: ids.Tidewren });
  expect(JSON.stringify(history)).toContain('Being renegotiated');

  await act('reopen', item);
  expect(await names('missing_clause_list')).toContain('Tidewren');
  await act('dismiss', item, { reason: 'Again' });
  const form = formOf({ entity_id: ids.Tidewren, set_as_active_dpa: true }, dpaText({ audits: [] }));
  await owner.analysis(ids.Tidewren, (await owner.call('/api/entity/upload_updated_dpa', form)).dpa_id);
  expect(await names('missing_clause_list')).toContain('Tidewren');
});

test('an owner and a date put an item on their lists, and the date on the dashboard', async () => {
  const colleague = await owner.addColleague('user');
  const [item] = await items('missing_dpa_list');
  await act('assign', item, { owner_id: colleague.session.user_id, due_date: inDays(20) });
  expect(await items('mine', {}, colleague)).toMatchObject([{ key: item.key, due: inDays(20) }]);
  expect([await items('mine'), (await dashboard()).pressing_items]).toEqual([[], []]);

  await act('assign', item, { due_date: inDays(-1) });
  expect((await dashboard()).pressing_items).toMatchObject([{ owner: { user_id: colleague.session.user_id } }]);
  await act('assign', item, { due_date: null });
  expect(await names('due')).toEqual([]);
});

test('a breach leads the dashboard, however much else is overdue', async () => {
  const keys = (await items('unreviewed_analysis_list')).map(({ key }) => key);
  await owner.call('/api/action_items/assign', { keys, due_date: inDays(-9) });
  const incident = { aware_at: new Date().toISOString(), time_zone: 'UTC', affected: [ids.Zilverberk] };
  const { incident_id } = await owner.call('/api/incident/new', incident);
  const kinds = (await dashboard()).pressing_items.map(({ kind }) => kind);
  expect(kinds).toEqual(['breach_notice_due_list', ...Array(4).fill('unreviewed_analysis_list')]);
  await owner.call('/api/incident/delete', { incident_id });
});

test('a due date outlasts a second analysis, during which its item is out of sight', async () => {
  const { entity_id, dpa_id } = await owner.analysis(ids.Nebelhorn);
  await owner.call('/api/update_dpa', { entity_id, dpa_id });
  await until(dashboard, ({ updating }) => !updating);
  expect(await items('unreviewed_analysis_list', { txt: 'Nebelhorn' })).toMatchObject([{ due: inDays(-9) }]);
});

test('a read-only user cannot be made an owner', async () => {
  const { user_id } = (await owner.addColleague('read_only')).session;
  const [{ key }] = await items('missing_dpa_list');
  const { body } = await owner.send('/api/action_items/assign', { keys: [key], owner_id: user_id });
  expect(body.error).toContain('read-only');
  expect(JSON.stringify((await owner.call('/api/action_items/get_counts')).people)).not.toContain(user_id);
});

test('a cause that goes and comes back is open again, with its owner and without its old date', async () => {
  await update(ids.Marlowick, 'user_role', '');
  const [item] = await items('missing_role_list');
  await act('assign', item, { owner_id: owner.session.user_id, due_date: '2020-01-02' });
  await act('dismiss', item, { reason: 'Not known yet' });
  await dashboard();
  expect(await items('missing_role_list', { dismissed: true })).toMatchObject([{ due: '2020-01-02' }]);

  await update(ids.Marlowick, 'user_role', 'Controller');
  await dashboard();
  await update(ids.Marlowick, 'user_role', '');
  expect(await items('missing_role_list')).toMatchObject([{ owner: { user_id: owner.session.user_id }, due: null }]);
});

test('a flag that opens again ends the dismissal of its list', async () => {
  const entity_id = ids.Quillfeather;
  const { entity_flags } = await owner.call('/api/entity/get_flags', { entity_id });
  const { flag_id } = entity_flags.find(({ title }) => /audit/i.test(title));
  await owner.call('/api/flags/clear', { entity_id, flag_id, reason: 'false_alarm' });
  const lists = ['missing_clause_list', 'partial_clause_list'];
  const open = async () => (await items('all', { txt: 'Quill' })).filter(({ kind }) => lists.includes(kind));
  for (const item of await open()) await act('dismiss', item, { reason: 'Known' });
  expect(await open()).toEqual([]);
  await owner.call('/api/flags/reopen', { entity_id, flag_id });
  expect(await open()).toHaveLength(1);
});

test('the pages of all items add up to the whole list, with the dated ones first', async () => {
  const before = await items('all');
  await act('assign', before.at(-1), { due_date: '2000-01-01' });
  await act('dismiss', before[1], { reason: 'Not now' });
  const whole = await items('all');
  expect([whole[0].key, whole.length]).toEqual([before.at(-1).key, before.length - 1]);
  for (let page = 1; page <= Math.ceil(whole.length / 4); page++) {
    expect(await owner.call('/api/action_items/get_list', { list: 'all', page, recordsPerPage: 4 })).toEqual({
      items: whole.slice(page * 4 - 4, page * 4),
      total: whole.length,
    });
  }
  await act('assign', before.at(-1), { due_date: null });
  await act('reopen', before[1]);
});

test('another account’s item cannot be touched', async () => {
  const stranger = await newAccount(server, 'Another Company');
  const [{ key }] = await items('missing_dpa_list');
  expect((await stranger.send('/api/action_items/dismiss', { keys: [key], reason: 'Not ours' })).status).toBe(409);
  expect(await names('missing_dpa_list')).toEqual(['Inkwhistle']);
});

test('entities with like names, and a file that cannot be read, are listed', async () => {
  const { entity_id } = await owner.call('/api/entity/new_entity', { entity_name: 'NEBELHORN-HOSTING (sample)' });
  expect(await names('possible_duplicate_list')).toHaveLength(2);
  await owner.call(
    '/api/entity/upload_updated_dpa',
    formOf({ entity_id }, { name: 'a.pdf', content: '%PDF-1.7 broken' }),
  );
  await owner.analysis(entity_id);
  expect(await names('failed_analysis_list')).toEqual(['NEBELHORN-HOSTING']);
  await update(entity_id, 'active', false);
  expect([await names('possible_duplicate_list'), await names('failed_analysis_list')]).toEqual([[], []]);
});
