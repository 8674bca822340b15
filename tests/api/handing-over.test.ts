import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { logIn, newAccount, PASSWORD } from '../support/client';
import { seed } from '../support/seed';
import { runCli, startServer } from '../support/server';
import { turnOnTwoFactor } from '../support/two-factor';
import { canLogIn, changeUser, idOf, invite, removeUser } from '../support/users';

let server, owner;

const transfer = (from, { user_id, email }) =>
  from.send('/api/users/transfer_ownership', { new_owner_id: user_id, new_owner_email: email });

beforeAll(async () => {
  server = await startServer();
  owner = await newAccount(server);
});
afterAll(() => server.stop());

test('somebody whose temporary password an administrator has seen is not made an owner', async () => {
  const { user_id, email, new_password } = await invite(owner, { way_in: 'password' });
  const promote = async () => (await changeUser(owner, user_id, { type: 'owner' })).status;
  expect([await promote(), (await transfer(owner, { user_id, email })).status]).toEqual([409, 409]);
  const user = await logIn(server, email, new_password);
  await user.call('/auth/change_password', { current_password: new_password, new_password: PASSWORD });
  expect(await promote()).toBe(200);
  await removeUser(owner, user_id);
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

test('an administrator leaves only by naming who takes over, and the last owner cannot', async () => {
  const admin = await owner.addColleague('admin');
  const { assessment } = await seed(owner, ['assessment']);
  await owner.call('/api/dpia/doc_name_approver', { dpia_id: assessment, approver_id: idOf(admin) });
  expect(await removeUser(admin, idOf(admin))).toMatchObject({ status: 400, body: { field: 'hand_over_to' } });
  expect((await removeUser(owner, idOf(owner), { hand_over_to: idOf(admin) })).body.code).toBe('last_owner');

  expect((await removeUser(admin, idOf(admin), { hand_over_to: idOf(owner) })).body).toEqual({ status: 'deleted' });
  expect((await admin.send('/api/entity/get_all')).status).toBe(401);
  expect(
    await server.sql(`select approver_id from assessment_documents where assessment_id = '${assessment}'`),
  ).toEqual([{ approver_id: idOf(owner) }]);
  expect((await owner.call('/api/audit/get_events')).events[0]).toMatchObject({
    action: 'deleted',
    actor_name: 'Test admin',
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
    expect((await first.call('/api/users/get_all_users')).list_of_users.map(({ type }) => type)).toEqual([
      'admin',
      'owner',
    ]);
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
