import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect } from '@playwright/test';
import jsQR from 'jsqr';
import { URI } from 'otpauth';
import { button, chooseFrom, expectAccessible, logInAt, test as base } from '../support/browser';
import { PASSWORD } from '../support/client';
import { atGoogle, atMicrosoft, startIdentityProvider } from '../support/identity-provider';
import { codeOf, turnOnTwoFactor } from '../support/two-factor';
import { ageSessions } from '../support/users';

/** Everything here runs over plain HTTP under names that lead to loopback, where the browser has no `crypto.subtle`. */
const test = base.extend({
  // Playwright wants a fixture's first argument taken apart, even where nothing of it is needed.
  async idp({ browserName: _ }, provide) {
    const idp = await startIdentityProvider();
    await provide(idp);
    idp.stop();
  },
  async portal({ browserName: _ }, provide) {
    const http = createServer((_request, response) =>
      response.setHeader('content-type', 'text/html').end('<title>Portal</title>'),
    );
    await once(http.listen(0, '127.0.0.1'), 'listening');
    await provide(`http://portal.test:${http.address().port}`);
    http.close();
  },
  settings: ({ idp, portal }, provide) => provide({ ...idp.settings, CROSS_ORIGIN_LOGIN_ORIGINS: portal }),
  baseURL: ({ server }, provide) => provide(server.url.replace('127.0.0.1', 'proviso.test')),
  async page({ context }, provide) {
    const page = await context.newPage();
    const complaints = [];
    page.on('pageerror', ({ message }) => complaints.push(message));
    page.on(
      'console',
      (message) => message.text().includes('Content Security Policy') && complaints.push(message.text()),
    );
    await provide(page);
    expect(complaints).toEqual([]);
  },
});
test.use({
  launchOptions: {
    executablePath: process.env.CHROMIUM_PATH,
    args: ['--host-resolver-rules=MAP *.test 127.0.0.1', '--no-proxy-server'],
  },
});

const section = (page, name) => page.getByRole('region', { name });
async function logOut(page) {
  await chooseFrom(page, 'Profile menu', 'Logout');
  await expect(page.getByRole('heading', { name: 'Log in' })).toBeVisible();
}

async function givePassword(page, email) {
  await page.getByLabel('Email address').fill(email);
  await page.getByLabel('Password').fill(PASSWORD);
  await button(page, 'Log in').click();
}

async function giveCode(page, code, label = 'Code') {
  await page.getByLabel(label, { exact: true }).fill(code);
  await page.keyboard.press('Enter');
}

/** Reads the picture on the screen, as a phone would. */
async function scan(page) {
  const png = await page.getByRole('img', { name: 'QR code' }).screenshot();
  const { pixels, width, height } = await page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
      canvas.drawImage(picture, 0, 0);
      const image = canvas.getImageData(0, 0, picture.width, picture.height);
      return { pixels: image.data.join(), width: image.width, height: image.height };
    },
    [...png],
  );
  return URI.parse(jsQR(Uint8ClampedArray.from(pixels.split(',')), width, height).data);
}

test('an owner signs in with Google, links Microsoft, and switches passwords off', async ({ page, idp, owner }) => {
  await page.goto('/account/security');
  expect(await page.evaluate(() => crypto.subtle)).toBeUndefined();
  const microsoft = atMicrosoft(owner.email);
  idp.signsIn(microsoft);
  await button(page, 'Sign in with Microsoft').click();
  await expect(page.getByRole('alert')).toContainText('User does not exist');
  await expectAccessible(page);

  idp.service.once('beforeAuthorizeRedirect', ({ url }) => (url.search = '?error=access_denied'));
  await button(page, 'Sign in with Google').click();
  await expect(page.getByRole('alert')).toHaveText('The sign-in with Google was cancelled or not allowed.');

  idp.signsIn(atGoogle(owner.email));
  await button(page, 'Sign in with Google').click();
  await expect(section(page, 'Linked accounts')).toContainText(`Linked to ${owner.email}`);
  await expect(page).toHaveURL('/account/security');

  idp.signsIn(microsoft);
  await button(page, 'Link Microsoft').click();
  await expect(button(page, 'Unlink Microsoft')).toBeVisible();
  await expect(section(page, 'Sessions').getByRole('listitem')).toHaveCount(2);
  await expectAccessible(page);

  await button(page, 'Turn on: Single sign-on only').click();
  await button(page, 'Turn on').click();
  await expect(section(page, 'Sessions').getByRole('listitem')).toHaveText([/This browser.*with Google/]);
  await logOut(page);
  await givePassword(page, owner.email);
  await expect(page.getByRole('alert')).toContainText('Passwords are switched off');
  await button(page, 'Sign in with Microsoft').click();
  await expect(section(page, 'Sessions')).toContainText('with Microsoft');
});

test('two-factor sign-in is set up from the QR code, required of a colleague, and reset', async ({
  page,
  server,
  idp,
  owner,
}) => {
  const reader = await owner.addColleague('read_only');
  await logInAt(page, '/account/security', owner.email, PASSWORD);
  await ageSessions(server);
  await button(page, 'Set up').click();
  await page.getByRole('dialog').getByLabel('Password').fill(PASSWORD);
  await button(page, 'Confirm').click();
  const app = await scan(page);
  expect(app).toMatchObject({ issuer: 'Proviso', label: owner.email });
  await expectAccessible(page);
  await giveCode(page, app.generate());

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  const codes = readFileSync(await download.path(), 'utf8')
    .trim()
    .split('\n');
  await expect(page.getByRole('list', { name: 'Recovery codes' }).getByRole('listitem')).toHaveText(codes);
  await button(page, 'I have saved them').click();
  await button(page, 'Turn on: Require two-factor sign-in').click();
  await button(page, 'Turn on').click();
  await expect(button(page, 'Turn off: Require two-factor sign-in')).toBeVisible();
  await logOut(page);

  await page.setViewportSize({ width: 390, height: 844 });
  await logInAt(page, '/dpas', reader.email, PASSWORD);
  await expect(page.getByText('Your company requires this.')).toBeVisible();
  await button(page, 'Set up').click();
  await giveCode(page, (await scan(page)).generate());
  await button(page, 'I have saved them').click();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([
    'Two-factor sign-in',
    'Linked accounts',
    'Sessions',
  ]);
  await expectAccessible(page);
  await logOut(page);

  idp.signsIn(atGoogle(owner.email));
  await button(page, 'Sign in with Google').click();
  await giveCode(page, codeOf(app.secret, -9));
  await expect(page.getByRole('alert')).toHaveText('This code is wrong or has expired.');
  await expectAccessible(page);
  await button(page, 'Use a recovery code').click();
  await giveCode(page, codes[0], 'Recovery code');
  await expect(page.getByText('9 codes left')).toBeVisible();

  await button(page, /^Reset the two-factor sign-in of Test/).click();
  await button(page, 'Reset').click();
  await expect(page.getByRole('row', { name: reader.email })).toContainText('Two-factor off');
  await logOut(page);
  await givePassword(page, owner.email);
  await giveCode(page, codeOf(app.secret, 1));
  await expect(button(page, 'Profile menu')).toBeVisible();
});

test('a page of an allowed origin hands its session over, once, and only to a page of the app', async ({
  page,
  baseURL,
  portal,
  owner,
}) => {
  await turnOnTwoFactor(owner);
  async function linkTo(redirect) {
    await page.goto(portal);
    const { token } = await page.evaluate(
      async ([app, accessToken]) =>
        (
          await fetch(`${app}/auth/cross_origin_token`, {
            method: 'POST',
            headers: { authorization: `Bearer ${accessToken}` },
          })
        ).json(),
      [baseURL, owner.session.access_token],
    );
    return `${baseURL}/login/token#${new URLSearchParams({ token, redirect })}`;
  }
  const follow = (link) => page.evaluate((href) => window.location.assign(href), link);

  const link = await linkTo('/account/security');
  await follow(link);
  await expect(section(page, 'Sessions')).toContainText('with a link from another site');
  await logOut(page);
  await page.goto(portal);
  await follow(link);
  await expect(page.getByRole('alert')).toContainText('has expired or has been used');

  await page.goto(await linkTo('/dpas'));
  await expect(page.getByRole('alert')).toContainText('was not opened from a site that may sign you in');

  await follow(await linkTo(portal));
  await expect(button(page, 'Profile menu')).toBeVisible();
  expect(new URL(page.url()).origin).toBe(baseURL);

  await page.goto('/account/security');
  await button(page, /^Log out the session/).click();
  await expect(section(page, 'Sessions').getByRole('listitem')).toHaveText([/This browser/]);
  expect((await owner.send('/api/user/get_settings')).status).toBe(401);
});
