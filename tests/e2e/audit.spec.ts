import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { button, expectAccessible, logInAt, test } from '../support/browser';
import { clientOf, PASSWORD } from '../support/client';
import { ageSessions } from '../support/users';

async function downloadBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return download;
}

test('an owner makes a token, follows it in the log, revokes it, exports the account and closes it', async ({
  page,
  server,
  owner,
}) => {
  const openOnPhone = (name) => page.getByRole('main').getByRole('combobox').first().selectOption(name);
  await logInAt(page, '/account/api-tokens', owner.email, PASSWORD);
  await button(page, 'Create a token').click();
  await page.getByLabel('Name').fill('Procurement');
  await ageSessions(server);
  await button(page, 'Create token').click();
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button(page, 'Confirm').click();
  const access_token = await page.getByRole('textbox', { name: 'API token' }).inputValue();
  await expectAccessible(page);
  await button(page, 'Done').click();
  const script = clientOf(server, { access_token });
  await script.call('/api/entity/new_entity', { entity_name: 'Example Hosting' });

  await page.getByRole('link', { name: 'Audit log' }).click();
  const events = page.getByRole('list', { name: 'Events' }).getByRole('listitem');
  await expect(events.first()).toContainText(/created the entity.*Example Hosting.*API token: Procurement/);
  await expectAccessible(page);
  await button(page, 'Sign-ins').click();
  await expect(events).toHaveText([/signed in.*With a password.*From 127\.0\.0\.1/, /signed in/]);
  expect((await downloadBy(page, 'Export')).suggestedFilename()).toMatch(/^Audit log .*\.xlsx$/);
  await page.getByLabel('Until').fill('2020-01-01');
  await button(page, 'Clear the filters').click();
  await expect(events.first()).toContainText('exported the file “Audit log');

  await page.setViewportSize({ width: 390, height: 844 });
  await expectAccessible(page);
  await openOnPhone('API tokens');
  await button(page, 'Revoke Procurement').click();
  await button(page, 'Revoke').click();
  await expect(page.getByText('No API tokens yet')).toBeVisible();
  expect((await script.send('/api/entity/get_all', {})).status).toBe(401);

  await openOnPhone('Export or close');
  const archive = await downloadBy(page, 'Download the archive');
  expect(archive.suggestedFilename()).toMatch(/Example Retail\.zip$/);
  expect(Object.keys(unzipSync(readFileSync(await archive.path())))).toContain('manifest.json');
  await button(page, 'Close the account').click();
  await page.getByLabel('Company name').fill('Example');
  await button(page, 'Close and erase').click();
  await expect(page.getByText('There is a problem')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Company name').fill('Example Retail');
  await button(page, 'Close and erase').click();
  await expect(button(page, 'Log in')).toBeVisible();
  expect(await server.sql('select id from accounts')).toEqual([]);
});
