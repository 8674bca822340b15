import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { clientOf, logIn, newAccount, PASSWORD, send } from '../support/client';
import { startServer } from '../support/server';

const LONG_AGO = '2020-01-01T00:00:00.000Z';
let server;

const login = (email, password) => send(server, '/auth/login', { credentials: { email, password } });
const refresh = ({ user_id, refresh_token }) => send(server, '/auth/reauthenticate', { user_id, refresh_token });
const statusOf = async (session) => (await clientOf(server, session).send('/api/user/get_settings')).status;

beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

test('the printed link creates the first account, once', async () => {
  const token = new URL(server.setUpLink()).hash.slice(1);
  const account = {
    account_name: 'Example Retail',
    first_name: 'Test',
    last_name: 'Owner',
    email: 'First@Example.com',
    password: PASSWORD,
  };

  expect((await send(server, '/auth/setup', { ...account, token: 'guess' })).status).toBe(401);
  expect((await send(server, '/auth/setup', { ...account, token, password: 'short' })).body.error).toContain(
    'at least 12 characters',
  );
  expect((await send(server, '/auth/setup', { ...account, token })).body).toMatchObject({
    user_display_name: 'Test Owner',
    account_short_name: 'Example Retail',
    user_permissions: [true, true, true, true],
  });
  expect((await send(server, '/auth/setup', { ...account, token, email: 'second@example.com' })).status).toBe(401);
  expect((await login(' first@EXAMPLE.com ', PASSWORD)).status).toBe(200);

  await server.kill();
  await server.restart();
  expect(server.setUpLink()).toBe('');
});

test('an unknown address is answered and throttled just as a wrong password is', async () => {
  const [{ email }, bystander] = [await newAccount(server), await newAccount(server)];
  const replies = async (address) => {
    const all = [];
    for (let attempt = 0; attempt < 11; attempt++) all.push(await login(address, 'not the password'));
    return all;
  };
  const known = await replies(email);

  expect(await replies('nobody@example.com')).toEqual(known);
  expect(known.map(({ status }) => status)).toEqual([...Array(10).fill(401), 429]);
  expect((await login(email, PASSWORD)).status).toBe(429);
  expect((await login(bystander.email, PASSWORD)).status).toBe(200);

  await server.sql(`update password_attempts set at = '${LONG_AGO}'`);
  expect((await login(email, PASSWORD)).status).toBe(200);
});

test('passwords and tokens are stored hashed and never logged, and the claimed address is ignored', async () => {
  const { email } = await newAccount(server);
  const { body: session } = await send(server, '/auth/login', {
    credentials: { email, password: PASSWORD },
    ip_address: '203.0.113.9',
  });
  await clientOf(server, session).send('/api/entity/get_entity_info', { entity_id: 'none' });
  const tables = await Promise.all(
    ['users', 'sessions', 'session_tokens'].map((table) => server.sql(`select * from ${table}`)),
  );

  expect(tables[0][0].password_hash).toMatch(/^\$argon2id\$/);
  for (const secret of [PASSWORD, session.access_token, session.refresh_token, '203.0.113.9']) {
    expect(JSON.stringify([tables, server.output()])).not.toContain(secret);
  }
});

describe('refreshing', () => {
  test('renews an expired access token, until the refresh token expires too', async () => {
    const { session } = await newAccount(server);
    await server.sql(`update session_tokens set access_expires_at = '${LONG_AGO}'`);
    expect(await statusOf(session)).toBe(401);

    const { body: renewed } = await refresh(session);
    expect(renewed.refresh_token).not.toBe(session.refresh_token);
    expect(await statusOf(renewed)).toBe(200);

    await server.sql(`update session_tokens set refresh_expires_at = '${LONG_AGO}'`);
    expect(await refresh(renewed)).toMatchObject({ status: 401, body: { error: 'Refresh token has expired' } });
  });

  test('from two tabs at once leaves either tab’s tokens good', async () => {
    const { session } = await newAccount(server);
    const [{ body: first }, { body: second }] = await Promise.all([refresh(session), refresh(session)]);
    expect([await statusOf(first), await statusOf(second)]).toEqual([200, 200]);

    await server.sql(`update sessions set generation_at = '${LONG_AGO}'`);
    expect([(await refresh(second)).status, (await refresh(first)).status]).toEqual([200, 200]);
  });

  test('works again after a reply that never arrived', async () => {
    const { session } = await newAccount(server);
    await refresh(session);
    await server.sql(`update sessions set generation_at = '${LONG_AGO}'`);
    expect((await refresh(session)).status).toBe(200);
  });

  test('with a spent token ends the whole session', async () => {
    const { session } = await newAccount(server);
    const { body: renewed } = await refresh(session);
    expect(await statusOf(renewed)).toBe(200);
    await server.sql(`update sessions set generation_at = '${LONG_AGO}'`);

    expect(await refresh(session)).toMatchObject({ status: 401, body: { error: 'Reauthentication failed' } });
    expect(await statusOf(renewed)).toBe(401);
  });
});

test('logout ends that session alone, and a new password ends all the others', async () => {
  const first = await newAccount(server);
  const [second, third] = [await logIn(server, first.email), await logIn(server, first.email)];
  const statuses = () => Promise.all([first, second, third].map(({ session }) => statusOf(session)));

  await send(server, '/auth/logout', { refresh_token: first.session.refresh_token });
  expect(await statuses()).toEqual([401, 200, 200]);

  const change = (current_password) =>
    second.send('/auth/change_password', { current_password, new_password: 'another long password' });
  expect((await change('wrong')).body).toMatchObject({ field: 'current_password' });
  await change(PASSWORD);
  expect(await statuses()).toEqual([401, 200, 401]);
  expect((await login(first.email, 'another long password')).status).toBe(200);
});
