import { expect } from '@playwright/test';
import { button, expectAccessible, logInAt, test } from '../support/browser';
import { PASSWORD } from '../support/client';
import { loadSamples } from '../support/sample-data';

const link = (scope, name) => scope.getByRole('link', { name, exact: typeof name === 'string' });
const rows = (page) => page.locator('tbody tr');

test('a new account tries the samples, from an insight to its quote and a draft, and removes them', async ({
  page,
  owner,
}) => {
  await logInAt(page, '/', owner.email, PASSWORD);
  await expect(page).toHaveURL('/insights');
  await expect(page.getByText('Welcome to Proviso')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Load sample data').click();
  const card = page.getByRole('listitem').filter({ hasText: 'Breach Notification Timeframe' });
  await expect(card).toContainText('5 yes2 no1 unknown');
  await expectAccessible(page);

  await link(card, '5 yes').click();
  await expect(page).toHaveURL(/includes_breach_notification_time_period\?pageIdx=1$/);
  await page.getByLabel('Filter by name').fill('bank');
  await expect(rows(page)).toHaveCount(1);
  await expectAccessible(page);
  await button(page, /no later than 24 hours/).click();
  await expect(page.locator('mark').first()).toContainText('no later than 24 hours');
  await link(page, 'Breach Notification Timeframe').click();
  await expect(page.getByLabel('Filter by name')).toHaveValue('bank');

  const download = page.waitForEvent('download');
  await button(page, 'Export').click();
  expect((await download).suggestedFilename()).toMatch(/^Breach Notification Timeframe .*\.xlsx$/);
  await button(page, 'Notify these entities').click();
  await button(page, 'Create draft').click();
  await expect(page).toHaveURL(/notifications\/drafts\//);

  await link(page.getByRole('banner'), 'Insights').click();
  await link(page, 'Deletion at the end').click();
  await expect(page.getByRole('row', { name: /Tidewren/ })).toContainText('Less than we promise 3 customers');
  await expectAccessible(page);
  await page.goBack();
  await button(page, 'Remove sample data').click();
  await button(page.getByRole('dialog'), 'Remove').click();
  await expect(page.getByText('Welcome to Proviso')).toBeVisible();
});

test('the dashboard leads to its lists, where items are assigned, dismissed and mended', async ({ page, owner }) => {
  await loadSamples(owner);
  await logInAt(page, '/dashboard', owner.email, PASSWORD);
  await expect(page.getByRole('img', { name: /A map/ })).toBeVisible();
  await expectAccessible(page);
  for (const [name, count] of [
    ['2 missing: Return or deletion', 2],
    [/^Medium/, 1],
    [/^Sweden/, 1],
  ]) {
    await link(page, name).click();
    await expect(page.getByText(`1 - ${count} of ${count}`)).toBeVisible();
    await page.goBack();
  }

  const all = link(page, /^\d+ action items$/);
  const total = Number.parseInt(await all.innerText(), 10);
  await all.click();
  await expect(page.getByText(`1 - 15 of ${total}`)).toBeVisible();
  await link(page, /^Required clause missing/).click();
  await expect(rows(page)).toHaveCount(3);
  await expectAccessible(page);
  await button(page, /^Assign Tidewren/).click();
  await page.getByRole('dialog').getByLabel('Owner').selectOption({ index: 1 });
  await page.getByRole('dialog').getByLabel('Due date').fill('2020-01-02');
  await button(page, 'Save').click();
  await expect(rows(page).first()).toContainText('Was due Jan 2nd, 2020');
  await expect(link(page, 'Assigned to me 1')).toBeVisible();

  await page.getByRole('checkbox', { name: /^Select all/ }).check();
  await button(page, 'Assign').click();
  await expect(page.getByRole('dialog').getByLabel('Owner')).toHaveValue('several');
  await button(page, 'Cancel').click();
  await page.getByRole('checkbox', { name: /^Select all/ }).uncheck();

  for (const name of [/Marlowick/, /Quillfeather/]) await page.getByRole('checkbox', { name }).check();
  await button(page, 'Dismiss').click();
  await page.getByLabel('Why does this need no action?').fill('Both contracts end this month');
  await button(page.getByRole('dialog'), 'Dismiss').click();
  await expect(link(page, 'Required clause missing 1')).toBeVisible();

  await page.goto('/action-items');
  await expect(page).toHaveURL('/action-items/missing_point_of_contact_list?page=0');
  await link(page, /^Findings not reviewed/).click();
  await link(rows(page).first(), 'Review').click();
  await button(page, 'Mark as reviewed').click();
  await expect(page.getByText(/^Reviewed by/)).toBeVisible();
  await link(page.getByRole('main'), 'Action Items').click();
  await expect(rows(page)).toHaveCount(6);

  await page.setViewportSize({ width: 390, height: 844 });
  await expectAccessible(page);
  await link(page, 'Dashboard').click();
  await expect(page.getByRole('list', { name: 'Due soon' })).toContainText('Tidewren');
  await expectAccessible(page);
});
