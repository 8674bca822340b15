import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { clientOf, logIn, newAccount, PASSWORD, send, until } from '../support/client';
import { startServer } from '../support/server';
import { codeOf, turnOnTwoFactor } from '../support/two-factor';

const LONG_AGO = '2020-01-01T00:00:00.000Z';
const PORTAL = 'https://portal.example';
let server, owner;

const login = (email, password = PASSWORD, headers = {}) =>
  send(server, '/auth/login', { credentials: { email, password } }, headers);
const enter = (challenge, code) => send(server, '/auth/two_factor/login', { ...challenge.body, code });
const loginWith = async ({ email }, code) => enter(await login(email), code);
const statusOf = async (user) => (await user.send('/api/user/get_settings')).status;
const refresh = ({ user_id, refresh_token }) => send(server, '/auth/reauthenticate', { user_id, refresh_token });
const sorted = (replies) => replies.map(({ status }) => status).toSorted((a, b) => a - b);
const minutesAgo = (minutes) => new Date(Date.now() - minutes * 60_000).toISOString();

async function colleagueWithTwoFactor() {
  const user = await owner.addColleague('user');
  return { ...user, ...(await turnOnTwoFactor(user)) };
}

beforeAll(async () => {
  server = await startServer({ CROSS_ORIGIN_LOGIN_ORIGINS: `${PORTAL}/, https://second.example` });
  owner = await newAccount(server);
});
afterAll(() => server.stop());

describe('two-factor sign-in', () => {
  test('counts only from the first code, which ends the other sessions', async () => {
    const user = await owner.addColleague('read_only');
    const { secret } = await user.call('/auth/two_factor/start');
    const other = await logIn(server, user.email);
    expect((await user.send('/auth/two_factor/turn_on', { code: codeOf(secret, 5) })).body.field).toBe('code');
    expect(await statusOf(other)).toBe(200);

    await user.call('/auth/two_factor/turn_on', { code: codeOf(secret) });
    expect([await statusOf(user), await statusOf(other)]).toEqual([200, 401]);
    const { body } = await login(user.email);
    expect(body).toEqual({ status: 'two_factor_required', two_factor_token: expect.any(String) });
    expect(await statusOf(clientOf(server, { access_token: body.two_factor_token }))).toBe(401);
    expect((await user.send('/auth/two_factor/start')).status).toBe(409);
  });

  test('takes a code once, even from two logins at the same moment', async () => {
    const user = await colleagueWithTwoFactor();
    const challenges = [await login(user.email), await login(user.email)];
    expect((await enter(challenges[0], user.firstCode)).body.error).toContain('has been used');
    const spaced = codeOf(user.secret, 1).replace(/^.../, '$& ');
    expect(sorted(await Promise.all(challenges.map((challenge) => enter(challenge, spaced))))).toEqual([200, 400]);
  });

  test('takes each recovery code once, however it is typed, and keeps only its hash', async () => {
    const user = await colleagueWithTwoFactor();
    const [first, second, third] = user.recovery_codes;
    const challenge = await login(user.email);
    expect((await enter(challenge, first.toLowerCase().replaceAll('-', ' '))).status).toBe(200);
    expect((await enter(challenge, second)).status).toBe(401);
    expect((await loginWith(user, first)).status).toBe(400);
    expect((await user.call('/auth/get_security')).two_factor.recovery_codes_left).toBe(9);
    expect(JSON.stringify(await server.sql('select * from recovery_codes'))).not.toContain(second.replaceAll('-', ''));

    const { recovery_codes } = await user.call('/auth/two_factor/new_recovery_codes', { code: second });
    expect((await user.send('/auth/two_factor/turn_off', { code: third })).status).toBe(400);
    await user.call('/auth/two_factor/turn_off', { code: recovery_codes[0] });
    expect((await login(user.email)).body.user_id).toBe(user.session.user_id);
  });

  test('allows 5 guesses in 15 minutes and 20 in a day, across logins, and a recovery code after that', async () => {
    const user = await colleagueWithTwoFactor();
    const age = (minutes) => server.sql(`update wrong_codes set at = '${minutesAgo(minutes)}'`);
    for (let round = 0; round < 4; round++) {
      const challenge = await login(user.email);
      const guesses = Array.from({ length: 7 }, () => enter(challenge, codeOf(user.secret, -9)));
      expect(sorted(await Promise.all(guesses))).toEqual([400, 400, 400, 400, 400, 429, 429]);
      expect((await loginWith(user, codeOf(user.secret, 1))).status).toBe(429);
      await age(16);
    }
    expect((await loginWith(user, codeOf(user.secret, 1))).body.error).toContain('wait a day');
    expect((await loginWith(user, user.recovery_codes[0])).status).toBe(200);
    await age(24 * 60 + 1);
    expect((await loginWith(user, codeOf(user.secret, 1))).status).toBe(200);
  });

  test('that is half done ends with time, or with a new password', async () => {
    const user = await colleagueWithTwoFactor();
    const late = await login(user.email);
    await server.sql(`update sign_in_tickets set expires_at = '${LONG_AGO}'`);
    expect((await enter(late, user.recovery_codes[0])).status).toBe(401);

    const outdated = await login(user.email);
    await user.call('/auth/change_password', { current_password: PASSWORD, new_password: 'another long password' });
    expect((await enter(outdated, user.recovery_codes[0])).status).toBe(401);
  });

  test('outlives a password reset', async () => {
    const { email, session } = await colleagueWithTwoFactor();
    const { new_password } = await owner.call('/api/users/reset_user_password', {
      user_id_to_reset: session.user_id,
      way_in: 'password',
    });
    expect((await login(email, new_password)).body.status).toBe('two_factor_required');
  });

  test('can be required by an owner who has it, and then holds everyone until they have it too', async () => {
    const boss = await newAccount(server);
    const user = await boss.addColleague('user');
    const required = { update_data: { two_factor_required: true } };
    expect((await boss.send('/auth/update_policy', required)).status).toBe(409);
    await turnOnTwoFactor(boss);
    await boss.call('/auth/update_policy', required);

    expect((await user.send('/api/entity/get_all')).body.code).toBe('two_factor_set_up_required');
    expect((await user.send('/auth/cross_origin_token', {}, { origin: PORTAL })).status).toBe(403);
    expect((await refresh(user.session)).body.must_set_up_two_factor).toBe(true);
    const { recovery_codes } = await turnOnTwoFactor(user);
    expect([await statusOf(user), await statusOf(owner)]).toEqual([200, 200]);
    await user.call('/auth/two_factor/turn_off', { code: recovery_codes[0] });
    expect(await statusOf(user)).toBe(403);
  });

  test('is reset by an administrator, though not their own or an owner’s', async () => {
    const [user, admin] = [await colleagueWithTwoFactor(), await owner.addColleague('admin')];
    const reset = async ({ session }) =>
      (await admin.send('/auth/colleagues/reset', { user_id_to_reset: session.user_id, reset: 'two_factor' })).status;
    expect([await reset(owner), await reset(admin), await reset(user)]).toEqual([403, 409, 200]);
    expect(await statusOf(user)).toBe(401);
    expect((await login(user.email)).body.user_id).toBe(user.session.user_id);
  });
});

test('a change to how one signs in wants the password again after 15 minutes', async () => {
  const user = await owner.addColleague('user');
  await server.sql(`update sessions set confirmed_at = '${minutesAgo(16)}' where user_id = '${user.session.user_id}'`);
  expect((await user.send('/auth/confirm_password', { password: 'not the password' })).status).toBe(400);
  expect((await user.send('/auth/two_factor/start')).body.code).toBe('confirmation_required');
  await user.call('/auth/confirm_password', { password: PASSWORD });
  expect((await user.send('/auth/two_factor/start')).status).toBe(200);
});

test('a common password is refused', async () => {
  const reply = await owner.send('/auth/change_password', {
    current_password: PASSWORD,
    new_password: 'Password2026!',
  });
  expect(reply).toMatchObject({
    status: 400,
    body: { field: 'new_password', error: expect.stringContaining('easy to guess') },
  });
});

test('guesses at a password that are sent side by side are limited too', async () => {
  const replies = await Promise.all(Array.from({ length: 14 }, () => login('nobody@example.com')));
  expect(sorted(replies)).toEqual([...Array(10).fill(401), ...Array(4).fill(429)]);
});

test('25 wrong passwords for one user are the limit, wherever they come from', async () => {
  const { email } = await owner.addColleague('user');
  await server.sql('delete from password_attempts');
  for (const tries of [10, 10, 5]) {
    const replies = await Promise.all(Array.from({ length: tries }, () => login(email, 'not the password')));
    expect(sorted(replies)).toEqual(Array(tries).fill(401));
    await server.sql(`update password_attempts set ip_address = '203.0.113.9'`);
  }
  expect((await login(email)).status).toBe(429);
});

test('a user lists their sessions and ends one, or all the others, and an administrator ends them all', async () => {
  const user = await owner.addColleague('read_only');
  const edge =
    'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 Chrome/140.0.0.0 Safari/537.36 Edg/140.0.0.0';
  const second = clientOf(server, (await login(user.email, PASSWORD, { 'user-agent': edge })).body);
  const third = await logIn(server, user.email);
  const { sessions } = await user.call('/auth/sessions/get_all');
  expect(sessions.map(({ is_current }) => is_current)).toEqual([false, false, true]);
  expect(sessions[1]).toMatchObject({ device: 'Edge on Windows', ip_address: '127.0.0.1', method: 'password' });

  const statuses = () => Promise.all([user, second, third, owner].map(statusOf));
  expect((await owner.send('/auth/sessions/end', sessions[1])).status).toBe(403);
  await user.call('/auth/sessions/end', sessions[1]);
  expect(await statuses()).toEqual([200, 401, 200, 200]);
  await user.call('/auth/sessions/end_others');
  expect(await statuses()).toEqual([200, 401, 401, 200]);
  await owner.call('/auth/colleagues/reset', { user_id_to_reset: user.session.user_id, reset: 'sessions' });
  expect(await statuses()).toEqual([401, 401, 401, 200]);
});

describe('a cross-origin token', () => {
  const ask = (user, origin = PORTAL) => user.send('/auth/cross_origin_token', {}, { origin });
  const use = ({ body: { token } }, origin = PORTAL) => send(server, '/auth/cross_origin_login', { token, origin });

  test('works once, for a minute, and while the session that asked for it lasts', async () => {
    const user = await colleagueWithTwoFactor();
    const token = await ask(user);
    expect(Date.parse(token.body.expires) - Date.now()).toBeLessThanOrEqual(60_000);
    expect(sorted(await Promise.all([use(token), use(token), use(token)]))).toEqual([200, 401, 401]);

    const late = await ask(user);
    await server.sql(`update sign_in_tickets set expires_at = '${LONG_AGO}'`);
    expect((await use(late)).status).toBe(401);

    const orphan = await ask(user);
    await send(server, '/auth/logout', user.session);
    expect((await use(orphan)).status).toBe(401);
    expect((await use({ body: { token: (await login(user.email)).body.two_factor_token } })).status).toBe(401);
  });

  test('is for allowed origins, and for a browser that comes from the one that asked', async () => {
    expect((await ask(owner, `${PORTAL}.elsewhere.example`)).status).toBe(400);
    expect((await owner.send('/auth/cross_origin_token')).status).toBe(400);
    for (const origin of ['', 'https://second.example']) expect((await use(await ask(owner), origin)).status).toBe(403);

    const allowed = async (path, origin) =>
      (await fetch(server.url + path, { headers: { origin } })).headers.get('access-control-allow-origin');
    expect([
      await allowed('/auth/knock', PORTAL),
      await allowed('/api/knock', PORTAL),
      await allowed('/auth/knock', 'https://elsewhere.example'),
    ]).toEqual([PORTAL, null, null]);
  });

  test('and a refresh neither lengthen nor freshen a session', async () => {
    const user = await owner.addColleague('user');
    const end = minutesAgo(-5);
    await server.sql(
      `update sessions set ends_at = '${end}', confirmed_at = '${LONG_AGO}' where user_id = '${user.session.user_id}'`,
    );
    const { body: handedOver } = await use(await ask(user));
    for (const session of [handedOver, (await refresh(user.session)).body]) {
      expect(session).toMatchObject({ access_token_expires: end, refresh_token_expires: end });
    }
    expect((await clientOf(server, handedOver).send('/auth/two_factor/start')).body.code).toBe('confirmation_required');
  });
});

test('sign-ins, failures and changes are on record, with the address', async () => {
  const user = await colleagueWithTwoFactor();
  const read = () =>
    server.sql(`select action, reason, ip_address from history where actor_id = '${user.session.user_id}' order by id`);
  await login(user.email, 'not the password');
  await until(read, (rows) => rows.length === 3);
  await loginWith(user, 'wrong');
  await send(server, '/auth/logout', (await loginWith(user, user.recovery_codes[0])).body);

  expect(await read()).toEqual(
    [
      ['signed_in'],
      ['two_factor_turned_on'],
      ['sign_in_failed', 'Wrong password'],
      ['sign_in_failed', 'Wrong two-factor code'],
      ['recovery_code_used'],
      ['signed_in'],
      ['signed_out'],
    ].map(([action, reason = null]) => ({ action, reason, ip_address: '127.0.0.1' })),
  );
});

test.runIf(process.env.TEST_DATABASE_URL)('a row that PostgreSQL refuses stays out of the log', async () => {
  await server.sql(`alter table users add check (first_name <> 'Refused')`);
  const reply = await owner.send('/api/user/update_user_info', { update_data: { first_name: 'Refused' } });
  expect(reply.status).toBe(500);
  const log = await until(
    async () => server.output().stderr,
    (output) => output.includes('users_first_name_check'),
  );
  expect(log).not.toContain('argon2');
});
