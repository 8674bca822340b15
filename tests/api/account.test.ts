import { afterAll, beforeAll, expect, test } from 'vitest';
import { logIn, newAccount, PASSWORD } from '../support/client';
import { startServer } from '../support/server';

let server, owner;
const newUser = (email, type = 'user') => ({
  new_user_first_name: 'Test',
  new_user_last_name: 'Colleague',
  new_user_email: email,
  new_user_type: type,
});

beforeAll(async () => {
  server = await startServer();
  owner = await newAccount(server);
});
afterAll(() => server.stop());

test.each([
  ['read_only', [true, false, false, false]],
  ['user', [true, true, false, false]],
  ['admin', [true, true, true, false]],
])('a new %s signs in at once with a supplied password', async (type, user_permissions) => {
  expect((await owner.addColleague(type)).session).toMatchObject({ user_permissions, must_change_password: false });
});

test('a generated password opens nothing until it is changed', async () => {
  const { new_password } = await owner.call('/api/users/new_user', newUser('generated@example.com'));
  const colleague = await logIn(server, 'generated@example.com', new_password);

  expect(await colleague.send('/api/entity/get_all')).toMatchObject({
    status: 403,
    body: { code: 'password_change_required' },
  });
  await colleague.call('/auth/change_password', { current_password: new_password, new_password: PASSWORD });
  expect((await colleague.send('/api/entity/get_all')).status).toBe(200);
});

test('an administrator cannot add an owner', async () => {
  const admin = await owner.addColleague('admin');
  expect((await admin.send('/api/users/new_user', newUser('boss@example.com', 'owner'))).status).toBe(403);
  expect((await admin.send('/api/users/new_user', newUser('peer@example.com', 'admin'))).status).toBe(200);
});

test('an address is taken whatever its case', async () => {
  await owner.call('/api/users/new_user', newUser('Ünique@example.com'));
  expect(await owner.send('/api/users/new_user', newUser('üNIQUE@example.com'))).toMatchObject({
    status: 409,
    body: { field: 'new_user_email' },
  });
});

test('a user’s name and caching setting are stored', async () => {
  await owner.call('/api/user/update_user_info', { update_data: { first_name: 'Renamed', cache_data: false } });
  await owner.call('/api/user/update_user_info', { update_data: { last_name: 'Owner' } });

  expect((await owner.call('/api/user/get_user_info')).user_info.user_display_name).toBe('Renamed Owner');
  expect(await owner.call('/api/user/get_settings')).toMatchObject({ cache_data: false, sso_only: false });
});

test('two editors of the company keep each other’s fields, and conflict over one', async () => {
  const { company_info: seen } = await owner.call('/api/account/company_info_get');
  const save = (update_data) => owner.send('/api/account/company_info_update', { update_data, previous_data: seen });

  await save({ company_address: '1 Example Street\nDublin' });
  await save({ dpo_name: 'The officer' });
  expect(await save({ dpo_name: 'Somebody else' })).toMatchObject({
    status: 409,
    body: { error: expect.stringContaining('The officer') },
  });
  expect((await owner.call('/api/account/company_info_get')).company_info).toEqual({
    ...seen,
    company_address: '1 Example Street\nDublin',
    dpo_name: 'The officer',
  });
});
