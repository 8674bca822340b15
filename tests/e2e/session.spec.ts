import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { button, chooseFrom, expectAccessible, logInAt, test } from '../support/browser';
import { PASSWORD } from '../support/client';

const LOGIN_BUDGET_BYTES = 220_000;

test('the login page is usable within its budget of JavaScript', async ({ page }) => {
  const scripts = [];
  page.on('response', (response) => /\.m?js$/.test(response.url()) && scripts.push(response.body()));
  await page.goto('/', { waitUntil: 'networkidle' });
  await expect(page.getByLabel('Password')).toBeEditable();
  await expect(button(page, /Sign in with/)).toHaveCount(0);

  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  console.log(`    ${bytes} bytes of gzipped JavaScript`);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(LOGIN_BUDGET_BYTES);
  await expectAccessible(page);
});

test('two tabs share a session: they refresh together, and log out together', async ({
  page,
  context,
  server,
  owner,
}) => {
  await logInAt(page, '/account/profile', owner.email, PASSWORD);
  const tabs = [page, await context.newPage()];
  await tabs[1].goto('/account/profile');
  await tabs[1].getByLabel('First name').waitFor();

  // Both refreshes are held until both are on their way, with the same token.
  const held = [];
  await context.route('**/auth/reauthenticate', async (route) => {
    if (held.push(route) === 2) await Promise.all(held.map((each) => each.continue()));
  });
  await server.sql(`update session_tokens set access_expires_at = '2020-01-01T00:00:00.000Z'`);
  await Promise.all(tabs.map((tab) => tab.getByRole('link', { name: 'Company', exact: true }).click()));
  for (const tab of tabs) await expect(tab.getByLabel('Company name')).toHaveValue('Example Retail');
  expect(held).toHaveLength(2);

  await chooseFrom(page, 'Profile menu', 'Logout');
  for (const tab of tabs) await expect(tab).toHaveURL('/login');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('a session that the server has ended says so, and login returns to the page', async ({ page, server, owner }) => {
  await logInAt(page, '/account/profile', owner.email, PASSWORD);
  await page.getByLabel('First name').waitFor();
  await server.sql('delete from sessions');
  await page.getByRole('link', { name: 'Company', exact: true }).click();
  await expect(page.getByRole('status')).toHaveText('Your session has expired. Please login again.');

  await logInAt(page, '/login', owner.email, PASSWORD);
  await expect(page).toHaveURL('/account/company-info');
});

test('a read-only colleague is added, chooses a password, and can change nothing', async ({ page, owner }) => {
  await logInAt(page, '/account/all-users', owner.email, PASSWORD);
  await button(page, 'Add a user').click();
  await page.getByLabel('First name').fill('Reader');
  await page.getByLabel('Email address').fill('reader@example.com');
  await page.getByLabel('Read-only').check();
  await page.getByLabel('With a password').check();
  await expectAccessible(page);
  await button(page, 'Add user').click();
  const firstPassword = await page.getByLabel('Temporary password').inputValue();
  await button(page, 'Done').click();
  await expect(page.getByRole('row', { name: 'reader@example.com' })).toBeVisible();
  await expectAccessible(page);
  await chooseFrom(page, 'Profile menu', 'Logout');

  await logInAt(page, '/dpas?status=Active', 'reader@example.com', firstPassword);
  await page.getByLabel('Current password').fill(firstPassword);
  await page.getByLabel('New password').fill(PASSWORD);
  await button(page, 'Change password').click();
  await expect(page.getByText('No DPAs yet')).toBeVisible();
  await expect(page.getByRole('link', { name: /Upload/ })).toHaveCount(0);
  await page.goto('/account/company-info');
  await expect(page.getByLabel('Company name')).toBeDisabled();
});

test('a second editor of the company sees both texts, and may then save', async ({ page, owner }) => {
  await logInAt(page, '/account/company-info', owner.email, PASSWORD);
  await page.getByLabel('Legal name').fill('Mine Ltd');
  await owner.call('/api/account/company_info_update', { update_data: { company_legal_name: 'Theirs Ltd' } });

  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('Theirs Ltd');
  await expect(page.getByLabel('Legal name')).toHaveValue('Mine Ltd');
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(page.getByRole('status')).toHaveText('Company details saved');
  await page.reload();
  await expect(page.getByLabel('Legal name')).toHaveValue('Mine Ltd');
});
