import { once } from 'node:events';
import { request } from 'node:http';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { calls } from '#contract/calls';
import { clientOf, logIn, newAccount, PASSWORD, send, until } from '../support/client';
import { seed } from '../support/seed';
import { startServer } from '../support/server';
import { canLogIn, changeUser, idOf, invite, removeUser, useLink } from '../support/users';

let server, owner;

const listed = async () => (await owner.call('/api/users/get_all_users')).list_of_users;
const resetOf = (admin, user) => admin.send('/api/users/reset_user_password', { user_id_to_reset: idOf(user) });

beforeAll(async () => {
  server = await startServer();
  owner = await newAccount(server);
});
afterAll(() => server.stop());

// The sweeps take every guarded call of the contract, with the type that it declares.
test.each([
  ['/api/user/get_settings', 'read_only'],
  ['/api/user/update_dpa_sort_order', 'admin'],
  ['/api/user/get_user_info', 'read_only'],
  ['/api/user/update_user_info', 'read_only'],
  ['/api/account/company_info_get', 'read_only'],
  ['/api/account/company_info_update', 'admin'],
  ['/api/account/billing_get', 'owner'],
  ['/api/account/billing_update', 'owner'],
  ['/api/account/files_get_list', 'read_only'],
  ['/api/account/files_upload', 'admin'],
  ['/api/account/files_get_file_link', 'read_only'],
  ['/api/account/files_edit', 'admin'],
  ['/api/users/get_all_users', 'admin'],
  ['/api/users/new_user', 'admin'],
  ['/api/users/update_user', 'admin'],
  ['/api/users/delete_user', 'admin'],
  ['/api/users/reset_user_password', 'admin'],
  ['/api/users/check_existing_user_email', 'admin'],
  ['/auth/change_password', 'read_only'],
])('%s is served, and swept as a call for the type %s', async (path, access) => {
  expect([calls[path].access, calls[path].method]).toEqual([access, undefined]);
  expect((await send(server, path, {})).status).toBe(401);
});

test('a user is edited, and a second editor of the same field is told', async () => {
  const { user_id } = await invite(owner);
  const seen = { previous_data: { first_name: 'Invited' } };
  expect((await changeUser(owner, user_id, { first_name: 'Renamed', type: 'admin' }, seen)).body).toMatchObject({
    status: 'updated',
    user_info: { user_display_name: 'Renamed Colleague', type: 'admin' },
  });
  expect(await changeUser(owner, user_id, { first_name: 'Other' }, seen)).toMatchObject({ status: 409 });
  expect((await changeUser(owner, user_id, {})).status).toBe(200);
});

test('addresses compare without regard to case', async () => {
  const isTaken = async (user_email_to_check) =>
    (await owner.call('/api/users/check_existing_user_email', { user_email_to_check })).email_check;
  const user = await owner.addColleague('user');
  await changeUser(owner, idOf(user), { email: 'Ægir@Example.com' });

  expect([await isTaken(' æGIR@example.COM '), await isTaken(user.email)]).toEqual([true, false]);
  expect(await canLogIn(server, 'ægir@example.com')).toBe(true);
  expect(await changeUser(owner, (await invite(owner)).user_id, { email: 'ÆGIR@example.com' })).toMatchObject({
    status: 409,
    body: { field: 'email' },
  });
  expect((await changeUser(owner, idOf(user), { email: 'ægir@example.com' })).body.user_info.email).toBe(
    'ægir@example.com',
  );
});

test('changing one’s own address takes one’s password', async () => {
  const admin = await owner.addColleague('admin');
  const move = (current_password) => changeUser(admin, idOf(admin), { email: 'own@example.com' }, { current_password });
  for (const wrong of [undefined, 'not the password'])
    expect(await move(wrong)).toMatchObject({ status: 400, body: { field: 'current_password' } });
  expect((await move(PASSWORD)).status).toBe(200);
  expect((await admin.call('/api/user/get_user_info')).user_info.email).toBe('own@example.com');
});

test('an administrator can neither touch an owner nor make one', async () => {
  const [admin, user] = [await owner.addColleague('admin'), await owner.addColleague('user')];
  const before = await listed();
  const replies = [
    await changeUser(admin, idOf(admin), { type: 'owner' }),
    await changeUser(admin, idOf(user), { first_name: 'Raised', type: 'owner' }),
    await changeUser(admin, idOf(owner), { email: 'taken-over@example.com' }),
    await resetOf(admin, owner),
    await removeUser(admin, idOf(owner)),
  ];
  expect(replies.map(({ status }) => status)).toEqual([403, 403, 403, 403, 403]);
  await user.call('/api/user/update_user_info', { update_data: { type: 'owner', email: 'slipped@example.com' } });
  expect(await listed()).toEqual(before);
});

test('a reset gives a password that is shown once and must be changed', async () => {
  const user = await owner.addColleague('user');
  const { new_password } = (await resetOf(owner, user)).body;
  expect(await canLogIn(server, user.email)).toBe(false);
  expect((await logIn(server, user.email, new_password)).session.must_change_password).toBe(true);
  expect((await resetOf(owner, owner)).status).toBe(400);
});

test.each([
  ['removed', (user) => removeUser(owner, idOf(user))],
  ['demoted', (user) => changeUser(owner, idOf(user), { type: 'read_only' })],
  ['reset', (user) => resetOf(owner, user)],
  ['given another address', (user) => changeUser(owner, idOf(user), { email: 'another@example.com' })],
])('a user who is %s loses their sessions, API tokens and file links at once', async (_what, change) => {
  const user = await owner.addColleague('user');
  const { token, token_id } = await user.call('/api/api_tokens/new', { name: 'A script' });
  const { company_file } = await seed(owner, ['company_file']);
  const { url } = await user.call('/api/account/files_get_file_link', { resource_item_id: company_file });
  const statuses = async () => [
    (await user.send('/api/entity/get_all')).status,
    (await send(server, '/api/entity/get_all', {}, { authorization: `Bearer ${token}` })).status,
    (await send(server, '/auth/reauthenticate', user.session)).status,
    (await fetch(server.url + url)).status,
  ];
  expect(await statuses()).toEqual([200, 200, 200, 200]);
  await change(user);
  expect(await statuses()).toEqual([401, 401, 401, 403]);
  expect((await owner.call('/api/audit/get_events', { txt: 'A script' })).events[0]).toMatchObject({
    subject_id: token_id,
    action: 'revoked',
    actor_id: idOf(owner),
    reason: expect.stringContaining('Its user'),
  });
});

test.each([
  ['/auth/change_password', { current_password: PASSWORD, new_password: 'the words of a latecomer' }],
  [
    '/api/users/new_user',
    { new_user_first_name: 'Late', new_user_last_name: '', new_user_email: 'late@example.com', new_user_type: 'admin' },
  ],
])('%s opens no way in for a session that ends while the call is under way', async (path, input) => {
  const admin = await owner.addColleague('admin');
  const { access_token } = (await send(server, '/auth/reauthenticate', admin.session)).body;
  // A call is admitted by its headers, which the server notes for a new token. Then it waits for the body.
  const slow = request(server.url + path, {
    method: 'POST',
    headers: { authorization: `Bearer ${access_token}`, 'content-type': 'application/json' },
  });
  slow.flushHeaders();
  await until(
    () => server.sql(`select 1 from sessions where user_id = '${idOf(admin)}' and generation = 1`),
    ({ length }) => length > 0,
  );
  await owner.call('/auth/colleagues/reset', { user_id_to_reset: idOf(admin), reset: 'sessions' });
  const [reply] = await once(slow.end(JSON.stringify(input)), 'response');
  expect(reply.resume().statusCode).toBe(401);
});

test('a removed user keeps their name in history, loses their file links, and can be invited again', async () => {
  const admin = await owner.addColleague('admin');
  const { entity, company_file } = await seed(admin, ['entity', 'company_file']);
  const { url } = await admin.call('/api/account/files_get_file_link', { resource_item_id: company_file });

  expect((await removeUser(owner, idOf(admin))).body).toEqual({ status: 'deleted' });
  expect((await fetch(server.url + url)).status).toBe(403);
  expect((await owner.call('/api/entity/get_history', { entity_id: entity })).history[0].actor_name).toBe('Test admin');
  const again = await invite(owner, { new_user_email: admin.email.toUpperCase() });
  expect([again.user_id === idOf(admin), await canLogIn(server, admin.email)]).toEqual([false, false]);
});

test('every change to a user is in the audit log, under their name', async () => {
  const { user_id, link } = await invite(owner, { new_user_last_name: 'Audited' });
  await useLink(server, link);
  await changeUser(owner, user_id, { type: 'admin' });
  await owner.call('/api/users/reset_user_password', { user_id_to_reset: user_id });
  await removeUser(owner, user_id);
  const { events } = await owner.call('/api/audit/get_events', { txt: 'Invited Audited' });
  expect(events.map(({ action }) => action).toReversed()).toEqual([
    'created',
    'invitation_accepted',
    'updated',
    'password_reset',
    'deleted',
  ]);
  expect(events.filter(({ ip_address }) => !ip_address)).toEqual([]);
});

test('billing details are stored, and a second editor of the same field is told', async () => {
  const { billing_info: seen } = await owner.call('/api/account/billing_get');
  const save = (update_data) => owner.send('/api/account/billing_update', { update_data, previous_data: seen });
  await save({ vat_number: 'IE0000000X' });
  await save({ billing_address: '1 Example Street\nDublin' });
  expect((await save({ vat_number: 'Another' })).status).toBe(409);
  expect((await owner.call('/api/account/billing_get')).billing_info).toEqual({
    ...seen,
    vat_number: 'IE0000000X',
    billing_address: '1 Example Street\nDublin',
  });
});

test('after 15 minutes, managing users wants the password again in a browser, and not from a program', async () => {
  const program = await owner.addColleague('admin');
  const credentials = { email: program.email, password: PASSWORD };
  const login = await send(server, '/auth/login', { credentials }, { 'user-agent': 'Mozilla/5.0 Firefox/140.0' });
  const browser = clientOf(server, login.body);
  await server.sql(`update sessions set confirmed_at = '2020-01-01' where user_id = '${idOf(program)}'`);

  const { user_id } = await invite(program, { new_password: PASSWORD });
  await expect(invite(browser)).rejects.toThrow('Confirm that it is you');
  expect((await changeUser(browser, user_id, { type: 'admin' })).body.code).toBe('confirmation_required');
  await browser.call('/auth/confirm_password', { password: PASSWORD });
  expect((await changeUser(browser, user_id, { type: 'admin' })).status).toBe(200);
});
