import { expect } from '@playwright/test';
import { startAnalyticsStandIn } from '../support/analytics-stand-in';
import { button, chooseFrom, logInAt, test } from '../support/browser';
import { PASSWORD } from '../support/client';
import { dpaText } from '../support/contracts';

test('with the default settings, the browser talks to no other origin and loads no analytics', async ({
  page,
  context,
  server,
  owner,
}) => {
  const { entity_id } = await owner.addEntity(dpaText());
  const asked = [];
  context.on('request', (request) => asked.push(request.url()));

  await logInAt(page, `/entity/${entity_id}/dpa`, owner.email, PASSWORD);
  const policy = (await page.request.get('/login')).headers()['content-security-policy'];
  for (const path of ['/dashboard', '/search?txt=audit', '/account/audit-log']) {
    await page.goto(path, { waitUntil: 'networkidle' });
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  }
  await chooseFrom(page, 'Profile menu', 'Logout');
  await expect(button(page, 'Log in')).toBeVisible();

  expect([...new Set(asked.map((url) => new URL(url).origin))]).toEqual([server.url]);
  expect(asked.filter((url) => url.includes('posthog'))).toEqual([]);
  expect(policy).toContain("connect-src 'self';");
  expect(policy).not.toMatch(/https?:|\*/);
  expect(await context.cookies()).toEqual([]);
});

const withAnalytics = test.extend({
  async standIn({ browserName: _ }, provide) {
    const standIn = await startAnalyticsStandIn();
    await provide(standIn);
    standIn.stop();
  },
  settings: ({ standIn }, provide) => provide({ POSTHOG_KEY: 'phc_test', POSTHOG_HOST: standIn.url }),
});

withAnalytics(
  'with a key, events say what was used and what failed, and nothing that anyone wrote',
  async ({ context, server, owner, standIn }) => {
    // A page of its own, because the shared one fails a test that throws in it or leaves the origin.
    const page = await context.newPage();
    // The library drops the events of a browser that says that it is headless.
    await page.addInitScript(() => {
      const ordinary = {
        userAgent: navigator.userAgent.replace('Headless', ''),
        userAgentData: undefined,
        webdriver: false,
      };
      for (const [name, value] of Object.entries(ordinary)) Object.defineProperty(navigator, name, { value });
    });
    await page.clock.install();
    const origins = new Set();
    context.on('request', (request) => origins.add(new URL(request.url()).origin));
    const { entity_id } = await owner.call('/api/entity/new_entity', { entity_name: 'Hushhush Hosting' });
    const errors = () => standIn.named('error');

    await logInAt(page, '/dpas?txt=hushhush&utm_source=hushhush&gclid=hushhush#hushhush', owner.email, PASSWORD);
    await page.getByRole('link', { name: 'Hushhush Hosting' }).click();
    await expect(page).toHaveTitle(/Hushhush/);
    const session = await page.evaluate(() => JSON.parse(localStorage.getItem('proviso.session')));

    const fail = () =>
      page.evaluate(() => {
        queueMicrotask(() => {
          throw new RangeError('hushhush');
        });
        void Promise.reject(new TypeError('hushhush'));
      });
    await fail();
    await fail();
    await expect.poll(errors).toMatchObject([{ category: 'unknown_error' }, { category: 'unknown_error' }]);
    expect(
      errors()
        .map(({ source, error_name }) => `${source} ${error_name}`)
        .toSorted(),
    ).toEqual(['rejection TypeError', 'window RangeError']);
    await page.clock.fastForward(61_000);
    await fail();
    await expect.poll(errors).toHaveLength(4);

    await chooseFrom(page, 'Profile menu', 'Logout');
    await button(page, 'Log in').click();
    await page.getByLabel('Email address').fill(owner.email);
    await page.getByLabel('Password').fill('hushhush');
    await button(page, 'Log in').click();
    await expect
      .poll(() => errors().at(-1))
      .toMatchObject({ call: '/auth/login', status: 401, category: 'auth_error' });

    await page.getByLabel('Password').fill(PASSWORD);
    await button(page, 'Log in').click();
    await expect(button(page, 'Profile menu')).toBeVisible();
    await server.sql(`update session_tokens set access_expires_at = ''`);
    await page.getByRole('link', { name: 'Upload DPA' }).first().click();
    await expect
      .poll(() => standIn.named('login').map(({ method }) => method))
      .toEqual(['password', 'password', 'reauthenticate']);
    await server.sql('delete from sessions');
    await page.getByRole('link', { name: 'Notifications' }).first().click();
    await expect
      .poll(() => standIn.named('logout'))
      .toMatchObject([
        { reason: 'explicit_logout', distinct_id: session.user_id },
        { reason: 'session_expired', distinct_id: session.user_id },
      ]);
    await expect.poll(() => standIn.named('$pageview').at(-1).$pathname).toBe('/login');
    await page.goto('/api/knock');
    await expect.poll(() => standIn.named('$pageleave').at(-1).$pathname, 'sent as the page goes').toBe('/login');

    expect(standIn.names()).toEqual([
      '$identify',
      '$pageleave',
      '$pageview',
      'error',
      'login',
      'logout',
      'session_ended',
    ]);
    expect(standIn.named('$pageview').map(({ $pathname }) => $pathname)).toEqual(
      expect.arrayContaining(['/login', '/dpas', '/entity/:id/dpa']),
    );
    const stay = standIn.named('$pageleave').find(({ $pathname }) => $pathname === '/entity/:id/dpa');
    expect(stay.duration_seconds).toBeGreaterThan(61);
    expect(standIn.named('session_ended')[0].duration_seconds).toBeGreaterThan(stay.duration_seconds);
    expect(errors()).toContainEqual(expect.objectContaining({ source: 'form', category: 'validation_error' }));

    const sent = JSON.stringify(standIn.requests).toLowerCase();
    for (const secret of [
      'hushhush',
      entity_id,
      owner.email,
      'Example Retail',
      session.access_token,
      session.refresh_token,
    ])
      expect(sent).not.toContain(secret.toLowerCase());
    expect([...origins].filter((origin) => origin !== 'null')).toEqual([server.url, standIn.url]);
  },
);
