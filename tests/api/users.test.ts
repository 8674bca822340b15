import { once } from 'node:events';
import { request } from 'node:http';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { calls } from '#contract/calls';
import { logIn, newAccount, PASSWORD, send, until } from '../support/client';
import { seed } from '../support/seed';
import { runCli, startServer } from '../support/server';
import { turnOnTwoFactor } from '../support/two-factor';
import { canLogIn, changeUser, idOf, invite, removeUser, useLink } from '../support/users';

let server, owner;

const listed = async (admin = owner) => (await admin.call('/api/users/get_all_users')).list_of_users;
const resetOf = (admin, user) => admin.send('/api/users/reset_user_password', { user_id_to_reset: idOf(user) });
const transfer = (from, { user_id, email }) =>
  from.send('/api/users/transfer_ownership', { new_owner_id: user_id, new_owner_email: email });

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

test('somebody whose temporary password an administrator has seen is not made an owner', async () => {
  const { user_id, email, new_password } = await invite(owner, { way_in: 'password' });
  const promote = async () => (await changeUser(owner, user_id, { type: 'owner' })).status;
  expect([await promote(), (await transfer(owner, { user_id, email })).status]).toEqual([409, 409]);
  const user = await logIn(server, email, new_password);
  await user.call('/auth/change_password', { current_password: new_password, new_password: PASSWORD });
  expect(await promote()).toBe(200);
  await removeUser(owner, user_id);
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

test.each([
  ['removed', (user, rest) => removeUser(owner, idOf(user), rest)],
  ['made read-only', (user, rest) => changeUser(owner, idOf(user), { type: 'read_only' }, rest)],
])('a user who is %s hands over their action items and approvals', async (_what, change) => {
  const [leaver, heir, reader] = await Promise.all(
    ['user', 'user', 'read_only'].map((type) => owner.addColleague(type)),
  );
  const { assessment, entity } = await seed(owner, ['assessment']);
  await owner.call('/api/dpia/doc_name_approver', { dpia_id: assessment, approver_id: idOf(leaver) });
  const { items } = await owner.call('/api/action_items/get_list', { list: 'missing_role_list' });
  const keys = items.filter(({ entity_id }) => entity_id === entity).map(({ key }) => key);
  await owner.call('/api/action_items/assign', { keys, owner_id: idOf(leaver) });
  const heldBy = async (user) => [
    (await server.sql(`select 1 from action_items where owner_id = '${idOf(user)}'`)).length,
    (await server.sql(`select 1 from assessment_documents where approver_id = '${idOf(user)}'`)).length,
  ];

  for (const unfit of [leaver, reader]) expect((await change(leaver, { hand_over_to: idOf(unfit) })).status).toBe(400);
  expect(await heldBy(leaver)).toEqual([1, 1]);
  await change(leaver, { hand_over_to: idOf(heir) });
  expect([await heldBy(leaver), await heldBy(heir)]).toEqual([
    [0, 0],
    [1, 1],
  ]);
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
    'accepted invitation',
    'updated',
    'reset password',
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

describe('the last owner', () => {
  const LAST_OWNER = { status: 409, body: { code: 'last_owner' } };

  test('cannot be removed or demoted, nor replaced by one who has yet to accept', async () => {
    const invited = await invite(owner, { new_user_type: 'owner' });
    expect(await removeUser(owner, idOf(owner))).toMatchObject(LAST_OWNER);
    expect(await changeUser(owner, idOf(owner), { type: 'admin' })).toMatchObject(LAST_OWNER);
    expect((await transfer(owner, invited)).status).toBe(409);
  });

  test.each([
    ['remove each other', (one, other) => removeUser(one, idOf(other))],
    ['demote each other', (one, other) => changeUser(one, idOf(other), { type: 'admin' })],
    ['step down', (one) => changeUser(one, idOf(one), { type: 'admin' })],
  ])('remains when two owners %s at once', async (_what, change) => {
    const first = await newAccount(server);
    const second = await first.addColleague('owner');
    const [{ account_id }] = await server.sql(`select account_id from users where id = '${idOf(first)}'`);
    const replies = await Promise.all([change(first, second), change(second, first)]);
    expect(replies.filter(({ status }) => status === 200)).toHaveLength(1);
    expect(await server.sql(`select 1 from users where account_id = '${account_id}' and type = 'owner'`)).toHaveLength(
      1,
    );
  });

  test('transfers ownership, and stays logged in as an administrator', async () => {
    const first = await newAccount(server);
    const heir = await first.addColleague('read_only');
    expect((await transfer(first, { user_id: idOf(heir), email: first.email })).status).toBe(400);
    expect((await transfer(first, { user_id: idOf(heir), email: heir.email.toUpperCase() })).status).toBe(200);
    expect((await listed(first)).map(({ type }) => type)).toEqual(['admin', 'owner']);
    expect((await first.send('/api/account/billing_get')).status).toBe(403);
    expect((await heir.send('/api/account/billing_get')).status).toBe(200);
  });
});

describe('recover-owner', () => {
  const recover = (email, PROVISO_PASSWORD = 'a password to recover by') =>
    runCli(['recover-owner', '--email', email], { ...server.env, PROVISO_PASSWORD });

  test('lets in an owner who has lost their password and their second factor, and been throttled', async () => {
    const lost = await newAccount(server);
    await turnOnTwoFactor(lost);
    for (let guess = 0; guess < 10; guess++) await canLogIn(server, lost.email, 'a wrong guess');
    expect(await canLogIn(server, lost.email)).toBe(false);

    expect((await recover(lost.email.toUpperCase())).stdout).toContain('Their second factor has been removed.');
    expect((await lost.send('/api/user/get_settings')).status).toBe(401);
    expect(await canLogIn(server, lost.email, 'a password to recover by')).toBe(true);
  });

  test('names the cause when it cannot', async () => {
    const user = await owner.addColleague('admin');
    const runs = await Promise.all([
      recover('nobody@example.com'),
      recover(user.email),
      recover(owner.email, 'short'),
      recover(owner.email, 'passwordpassword'),
    ]);
    expect(runs).toMatchObject([
      { code: 1, stderr: expect.stringContaining('No user has the address') },
      { code: 1, stderr: expect.stringContaining(`is not an owner. Use ${owner.email}`) },
      { code: 1, stderr: expect.stringContaining('at least 12 characters') },
      { code: 1, stderr: 'This password is too easy to guess. Try three or four unrelated words.\n' },
    ]);
  });
});
