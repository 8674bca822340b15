import { expect } from '@playwright/test';
import { button, expectAccessible, expectFocusInDialog, logInAt, test } from '../support/browser';
import { PASSWORD } from '../support/client';
import { dpaText } from '../support/contracts';

async function switchTo(page, label) {
  await button(page, label).click();
  await button(page.getByRole('dialog'), label).click();
}

test('a flag is cleared with a reason, from the list’s count', async ({ page, owner }) => {
  await owner.addEntity(dpaText({ audits: [], law: [] }));
  await logInAt(page, '/dpas?status=Active', owner.email, PASSWORD);
  await page.getByRole('link', { name: '1 high 1 low' }).click();
  const row = page.getByRole('table', { name: 'Missing clauses' }).getByRole('row', { name: /Audits and information/ });
  await expect(page.getByRole('list', { name: 'We prefer' })).toContainText('Governing law: not stated');

  await button(row, /^Clear/).click();
  await expectFocusInDialog(page);
  await button(page, 'Clear flag').click();
  await expect(page.getByRole('alert')).toContainText('Choose a reason');
  await page.getByLabel('Risk accepted').check();
  await button(page, 'Clear flag').click();
  await expect(page.getByRole('alert')).toContainText('Enter the last day of the acceptance');
  await page.getByLabel('Accepted until').fill('2999-06-01');
  await expectAccessible(page);
  await button(page, 'Clear flag').click();

  await expect(row).toContainText(/Risk accepted until Jun 1st, 2999.*Cleared/);
  await expect(page.getByRole('tab', { name: 'Flags (1)' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('main').getByRole('link', { name: 'DPAs' }).click();
  await expect(page.getByRole('link', { name: '1 low', exact: true })).toBeVisible();
});

test('clauses are ordered by keyboard and by dragging, and the findings follow', async ({ page, owner }) => {
  const { entity_id } = await owner.addEntity(dpaText({ confidentiality: [] }));
  await logInAt(page, '/account/dpa-clauses-edit', owner.email, PASSWORD);
  await switchTo(page, 'Switch to custom');
  const clauses = page.getByRole('list', { name: 'Clauses' }).getByRole('listitem');

  await button(page, 'Move up: Confidentiality of personnel').press('Enter');
  await page.keyboard.press('Enter');
  await expect(clauses.first()).toContainText('Confidentiality');
  await clauses.nth(3).dragTo(clauses.first());
  await page.getByLabel('Required: Confidentiality').uncheck();
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(page.getByText('Clauses saved')).toBeVisible();

  await page.goto(`/entity/${entity_id}`);
  await expect(page.getByRole('list', { name: 'Clause checks' })).toContainText(
    /^Security measures.*Confidentiality.*Description/,
  );
  await page.getByRole('tab', { name: 'Flags' }).click();
  await expect(page.getByText('Nothing in this DPA raises a flag.')).toBeVisible();
});

test('a threshold of our own flags a vendor, and waits while the defaults apply', async ({ page, owner }) => {
  const { entity_id } = await owner.addEntity(dpaText({ audits: [] }));
  await logInAt(page, '/account/flags/dpa-clauses', owner.email, PASSWORD);
  await switchTo(page, 'Switch to custom');
  await page.getByLabel('Audits and information, when missing').selectOption('low');
  await button(page, 'Save').click();
  await expect(page.getByText('Settings saved')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'DPA info flags' }).click();
  const hours = page.getByLabel('Breach notice: period');
  await expect(hours).toBeDisabled();
  await switchTo(page, 'Switch to custom');
  await hours.fill('24');
  // What is typed while a save is on its way stays, and is not dropped without a question.
  await page.route('**/edit_custom_settings', (route) => hours.fill('12').then(() => route.continue()), { times: 1 });
  await button(page, 'Save').click();
  await expect(hours).toHaveValue('12');
  await expect(button(page, 'Save')).not.toHaveAttribute('aria-disabled');
  await expect(hours).toHaveValue('12');
  await expectAccessible(page);
  await button(page, 'Use defaults').click();
  await button(page, 'Discard changes').click();
  await button(page.getByRole('dialog'), 'Use defaults').click();
  await expect(hours).toHaveValue('48');
  await switchTo(page, 'Switch to custom');
  await expect(hours).toHaveValue('24');

  await page.goto(`/entity/${entity_id}/dpa?tab=flags`);
  await expect(page.getByRole('row', { name: /Audits and information/ })).toContainText('Low');
  await expect(page.getByRole('list', { name: 'We prefer' })).toContainText(
    /Breach notice: 48 hours.*We prefer at most 24 hours\. The law requires notice without undue delay/,
  );
});
