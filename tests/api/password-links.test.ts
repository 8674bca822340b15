import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { clientOf, logIn, newAccount, PASSWORD, send, until } from '../support/client';
import { atGoogle, startIdentityProvider } from '../support/identity-provider';
import { smtpError, startMailServer } from '../support/mail-server';
import { startServer } from '../support/server';
import { turnOnTwoFactor } from '../support/two-factor';
import { canLogIn, changeUser, idOf, invite, linkIn, removeUser, tokenOf, useLink } from '../support/users';

const PUBLIC_URL = 'https://proviso.example';
const OTHER_PASSWORD = 'quite another password';
const SPENT = { status: 410, body: { code: 'link_spent' } };

let server, owner, mail;

const forgot = (email, headers = {}) => send(server, '/auth/forgot_password', { email }, headers);
const hoursUntil = (instant) => Math.round((Date.parse(instant) - Date.now()) / 3_600_000);
const arrived = async (email, count = 1) =>
  (
    await until(
      async () => mail.to(email),
      ({ length }) => length >= count,
    )
  )[count - 1];
const reset = (user_id_to_reset, wayIn = {}) =>
  owner.call('/api/users/reset_user_password', { user_id_to_reset, ...wayIn });

async function restart(settings) {
  await server.kill();
  await server.restart(settings);
}

async function expectNoTraceOf(link) {
  const tables = await server.tablesWith('account_id');
  const rows = await Promise.all(tables.map((table) => server.sql(`select * from ${table}`)));
  expect(JSON.stringify([rows, server.output()])).not.toContain(tokenOf(link));
}

beforeAll(async () => {
  [server, mail] = await Promise.all([startServer({ LOG_LEVEL: 'debug' }), startMailServer()]);
  owner = await newAccount(server, 'Example <Retail>');
});
afterAll(async () => {
  mail.drop();
  await server.stop();
});

describe('without a mail server', () => {
  test('the administrator gets the link, and neither the outbox, the log nor the database does', async () => {
    const { link, email, ...reply } = await invite(owner, { way_in: undefined, send_email: true });
    expect(reply).toMatchObject({ new_password: null, email_sent: false, email_error: 'No mail server is set.' });
    expect(hoursUntil(reply.link_expires)).toBe(7 * 24);
    await forgot(owner.email);

    expect((await send(server, '/auth/check_password_link', { token: tokenOf(link) })).body).toEqual({
      purpose: 'invitation',
      email,
      account_name: 'Example <Retail>',
    });
    expect((await owner.call('/api/mail/outbox_list', { page: 1 })).total).toBe(0);
    await expectNoTraceOf(link);
  });

  test('a link works once, also for two requests at once, and starts no session', async () => {
    const { link, email } = await invite(owner);
    for (const weak of ['too short', 'passwordpassword']) expect((await useLink(server, link, weak)).status).toBe(400);

    const passwords = [PASSWORD, OTHER_PASSWORD];
    const replies = await Promise.all(passwords.map((password) => useLink(server, link, password)));
    const winner = replies.findIndex(({ status }) => status === 200);
    expect(replies[winner].body).toEqual({ status: 'updated' });
    expect(replies[1 - winner]).toMatchObject(SPENT);
    expect(await canLogIn(server, email, passwords[winner])).toBe(true);
  });

  test('an expired invitation is refused and stays listed, and a new one replaces it', async () => {
    const { link, user_id } = await invite(owner);
    const listed = async () =>
      (await owner.call('/api/users/get_all_users')).list_of_users.find((user) => user.user_id === user_id);
    await server.sql(`update password_links set expires_at = '2020-01-01T00:00:00.000Z' where user_id = '${user_id}'`);
    expect(await useLink(server, link)).toMatchObject(SPENT);
    expect(await listed()).toMatchObject({ waiting_for: 'invitation', link_expires: '2020-01-01T00:00:00.000Z' });

    const [second, third] = [await reset(user_id, { way_in: 'link' }), await reset(user_id, { way_in: 'link' })];
    expect(hoursUntil(third.link_expires)).toBe(7 * 24);
    expect(await useLink(server, second.link)).toMatchObject(SPENT);
    expect((await useLink(server, third.link)).status).toBe(200);
    expect(await listed()).toMatchObject({ waiting_for: null, link_expires: null });
  });

  test.each([
    ['its user is promoted', ({ user_id }) => changeUser(owner, user_id, { type: 'owner' })],
    ['its user’s address changes', ({ user_id }) => changeUser(owner, user_id, { email: 'moved@example.com' })],
    ['its user is removed', ({ user_id }) => removeUser(owner, user_id)],
    ['its giver is demoted', (_, admin) => changeUser(owner, idOf(admin), { type: 'user' })],
    ['its giver is removed', (_, admin) => removeUser(owner, idOf(admin))],
  ])('a link ends when %s', async (_when, change) => {
    const admin = await owner.addColleague('admin');
    const invited = await invite(admin);
    expect((await change(invited, admin)).status).toBe(200);
    expect(await useLink(server, invited.link)).toMatchObject(SPENT);
  });

  test('a link is no way round the second factor', async () => {
    const user = await owner.addColleague('user');
    await turnOnTwoFactor(user);
    await useLink(server, (await reset(idOf(user), { way_in: 'link' })).link, OTHER_PASSWORD);
    expect((await logIn(server, user.email, OTHER_PASSWORD)).session).toEqual({
      status: 'two_factor_required',
      two_factor_token: expect.any(String),
    });
  });

  test('a reset by link ends the old password at once', async () => {
    const user = await owner.addColleague('user');
    const { link, link_expires } = await reset(idOf(user), { way_in: 'link' });
    expect([hoursUntil(link_expires), await canLogIn(server, user.email)]).toEqual([24, false]);
    await useLink(server, link, OTHER_PASSWORD);
    expect(await canLogIn(server, user.email, OTHER_PASSWORD)).toBe(true);
  });
});

describe('with a mail server', () => {
  beforeAll(() => restart({ ...mail.settings(), PUBLIC_URL }));

  test('an invitation goes to its user alone, with names as text', async () => {
    const { email, ...reply } = await invite(owner, { send_email: true });
    expect(reply).toMatchObject({ email_sent: true, link: null, new_password: null });
    const invitation = await arrived(email);
    expect(invitation.subject).toBe('Join Example <Retail> in Proviso');
    expect(invitation.html).not.toContain('<Retail>');
    expect((await useLink(server, linkIn(invitation))).status).toBe(200);
  });

  test('a supplied password is never emailed', async () => {
    const { email } = await invite(owner, { send_email: true, new_password: PASSWORD });
    const { text } = await arrived(email);
    expect([text.includes(`${PUBLIC_URL}/login`), text.includes(PASSWORD)]).toEqual([true, false]);
    expect(await canLogIn(server, email)).toBe(true);
  });

  test('a forgotten password: one reply for every address, one email, and a link to PUBLIC_URL', async () => {
    const user = await owner.addColleague('user');
    const elsewhere = { 'x-forwarded-host': 'elsewhere.example', origin: 'https://elsewhere.example' };
    expect(await forgot(user.email.toUpperCase(), elsewhere)).toEqual(await forgot('nobody@example.com'));
    const link = linkIn(await arrived(user.email));
    expect(link.startsWith(`${PUBLIC_URL}/set-password#`)).toBe(true);
    const [{ expires_at }] = await server.sql(`select expires_at from password_links where user_id = '${idOf(user)}'`);
    expect(hoursUntil(expires_at)).toBe(1);

    await forgot(user.email);
    expect(await canLogIn(server, user.email), 'asking changes nothing').toBe(true);
    expect((await useLink(server, link, OTHER_PASSWORD)).status).toBe(200);
    expect((await user.send('/api/user/get_settings')).status).toBe(401);
    expect([mail.to(user.email).length, mail.to('nobody@example.com').length]).toEqual([1, 0]);
  });

  test('the reply does not wait for the mail server, whose refusal puts no link in the log', async () => {
    const user = await owner.addColleague('user');
    let refuse;
    const held = new Promise((resolve) => (refuse = resolve));
    mail.onMail = async (sent) => {
      await held;
      throw smtpError(550, `Blocked ${linkIn(sent)}`);
    };
    expect((await forgot(user.email)).status).toBe(200);
    refuse();
    await until(
      async () => server.output().stderr,
      (log) => log.includes('did not accept a forgotten-password email'),
    );
    await expectNoTraceOf(linkIn(await arrived(user.email)));

    const invited = await invite(owner, { send_email: true });
    mail.onMail = () => undefined;
    expect(invited).toMatchObject({ email_sent: false, email_error: expect.stringContaining('550') });
    expect((await useLink(server, invited.link)).status, 'the administrator gets it instead').toBe(200);
  });

  test('a stranger’s request leaves an invitation working, and a changed password ends every link', async () => {
    const invited = await invite(owner);
    await forgot(invited.email);
    const asked = linkIn(await arrived(invited.email));
    expect((await useLink(server, invited.link)).status).toBe(200);
    expect(await useLink(server, asked)).toMatchObject(SPENT);

    await forgot(invited.email);
    const again = linkIn(await arrived(invited.email, 2));
    const user = await logIn(server, invited.email);
    await user.call('/auth/change_password', { current_password: PASSWORD, new_password: OTHER_PASSWORD });
    expect(await useLink(server, again)).toMatchObject(SPENT);
  });
});

describe('with Google', () => {
  let idp;
  const comeAs = async (claims) => (await idp.signIn(server, 'google', claims)).body;

  beforeAll(async () => {
    idp = await startIdentityProvider();
    await restart({ ...mail.settings(), ...idp.settings });
  });
  afterAll(() => idp.stop());

  test('logging in there accepts an invitation, and a new address unlinks the identity', async () => {
    const { email, link, user_id } = await invite(owner);
    const claims = atGoogle(email);
    expect((await comeAs(claims)).user_id).toBe(user_id);
    expect(await useLink(server, link)).toMatchObject(SPENT);
    await changeUser(owner, user_id, { email: 'successor@example.com' });
    expect(await comeAs(claims)).toEqual({ status: 'unknow_user' });
  });

  test('an SSO-only account makes no link or password, and refuses the links that it made before', async () => {
    const earlier = await invite(owner);
    const admin = clientOf(server, await comeAs(atGoogle(owner.email)));
    await admin.call('/auth/update_policy', { update_data: { sso_only: true } });

    expect(await useLink(server, earlier.link)).toMatchObject({ status: 403, body: { code: 'sso_only' } });
    expect((await admin.send('/api/users/reset_user_password', { user_id_to_reset: earlier.user_id })).status).toBe(
      409,
    );
    await forgot(earlier.email);
    const added = await invite(admin, { way_in: 'password', send_email: true });
    expect(added).toMatchObject({ link: null, new_password: null, email_sent: true });
    expect([linkIn(await arrived(added.email)), mail.to(earlier.email)]).toEqual(['', []]);
    expect((await comeAs(atGoogle(added.email))).user_id).toBe(added.user_id);
  });
});
