import { expect } from '@playwright/test';
import { button, chooseFrom, expectAccessible, logInAt, test } from '../support/browser';
import { PASSWORD, until } from '../support/client';
import { startMailServer } from '../support/mail-server';
import { ageSessions, linkIn } from '../support/users';

const heading = (page, name) => page.getByRole('heading', { name });

async function logOut(page) {
  await chooseFrom(page, 'Profile menu', 'Logout');
  await expect(heading(page, 'Log in')).toBeVisible();
}

async function choosePassword(page, password) {
  await page.getByLabel('New password').fill(password);
  await expectAccessible(page);
  await button(page, 'Save and log in').click();
  await expect(button(page, 'Profile menu')).toBeVisible();
}

test('a colleague is invited by a copied link, takes over the account, and its founder leaves', async ({
  page,
  server,
  owner,
}) => {
  await owner.call('/api/api_tokens/new', { name: 'Nightly export' });
  await owner.addColleague('user');
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await logInAt(page, '/insights', owner.email, PASSWORD);
  await page.getByRole('link', { name: 'Give your full name' }).click();
  await page.getByLabel('Last name').fill('Founder');
  await button(page, 'Save').click();
  await expect(page.getByText('Profile saved')).toBeVisible();
  await page.getByRole('link', { name: 'Insights' }).click();
  await expect(heading(page, 'Welcome to Proviso')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Give your full name' })).toHaveCount(0);
  await page.goto('/account/all-users');
  await button(page, 'Add a user').click();
  await page.getByLabel('Email address').fill(owner.email.toUpperCase());
  await page.getByLabel('First name').fill('Heir');
  await expect(page.getByText('This address already belongs to a user.')).toBeVisible();
  await page.getByLabel('Email address').fill('Heir@example.com');
  await expectAccessible(page);
  await ageSessions(server);
  await button(page, 'Add user').click();
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button(page, 'Confirm').click();
  await button(page, 'Copy').click();
  await expect(button(page, 'Copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await expectAccessible(page);
  await button(page, 'Done').click();
  await expect(page.getByRole('row', { name: 'Heir@example.com' })).toContainText('Invited');

  await page.goto(link);
  await button(page, 'Log out and go on').click();
  await expect(heading(page, 'Join Example Retail')).toBeVisible();
  await choosePassword(page, PASSWORD);
  await logOut(page);
  await page.goto(link);
  await expect(page.getByText('This link has expired, or it has been used or replaced.')).toBeVisible();

  await logInAt(page, '/account/billing', owner.email, PASSWORD);
  await page.getByLabel('VAT number').fill('IE0000000X');
  await button(page, 'Save').click();
  await expect(page.getByText('Billing details saved')).toBeVisible();
  await page.getByRole('link', { name: 'Users' }).click();
  await chooseFrom(page, 'Manage Heir', 'Transfer ownership');
  await expect(page.getByRole('dialog')).toContainText('These API tokens stop working: “Nightly export”');
  await page.getByLabel('Type their address to confirm').fill('heir@example.com');
  await button(page, 'Transfer ownership').click();
  await expect(page.getByRole('row', { name: 'Heir@example.com' })).toContainText('Owner');
  await expect(button(page, 'Manage Heir').or(page.getByRole('link', { name: 'Billing' }))).toHaveCount(0);
  await chooseFrom(page, /^Manage owner/, 'Leave the account');
  await expect(page.getByLabel('Hand the work over to').locator(':checked')).toContainText('Heir');
  await expectAccessible(page);
  await button(page, 'Hand over and leave').click();
  await expect(heading(page, 'Log in')).toBeVisible();

  await page.setViewportSize({ width: 390, height: 844 });
  await logInAt(page, '/account/billing', 'heir@example.com', PASSWORD);
  await expect(page.getByLabel('VAT number')).toHaveValue('IE0000000X');
  await page.getByRole('main').getByRole('combobox').selectOption('Users');
  await chooseFrom(page, 'Manage Test user', 'Edit');
  await page.getByLabel('Read-only').check();
  await expect(page.getByLabel('Hand the work over to')).toContainText('Heir');
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(page.getByRole('row', { name: 'Test user' })).toContainText('Read-only');
  await chooseFrom(page, 'Manage Test user', 'Remove');
  await button(page, 'Remove user').click();
  await expect(page.getByText(/has been removed/)).toBeVisible();
  await expect(page.getByRole('row', { name: /Test user|owner-/ })).toHaveCount(0);
  await expectAccessible(page);
});

test('a forgotten password is replaced by an emailed link', async ({ page, server, owner }) => {
  await page.goto('/forgot-password');
  await expect(page.getByText('Ask an administrator to reset your password.')).toBeVisible();
  await page.goto('about:blank');

  const mail = await startMailServer();
  await server.kill();
  await server.restart({
    ...mail.settings(),
    TERMS_URL: 'https://example.com/terms',
    PRIVACY_URL: 'https://example.com/privacy',
  });
  await page.goto('/login');
  await page.getByRole('link', { name: 'Forgot your password?' }).click();
  await expect(heading(page, 'Forgot your password?')).toBeVisible();
  await page.getByLabel('Email address').fill(owner.email);
  await button(page, 'Email me a link').click();
  await expect(heading(page, 'Check your email')).toBeVisible();
  await expectAccessible(page);
  const [sent] = await until(
    async () => mail.to(owner.email),
    ({ length }) => length > 0,
  );
  mail.drop();

  await page.goto(linkIn(sent));
  await choosePassword(page, 'quite another password');
  await button(page, 'Profile menu').click();
  for (const [name, href] of [
    ['Terms', /terms$/],
    ['Privacy Policy', /privacy$/],
  ]) {
    await expect(page.getByRole('menuitem', { name })).toHaveAttribute('href', href);
    await expect(page.getByRole('menuitem', { name })).toHaveAttribute('target', '_blank');
  }
});
