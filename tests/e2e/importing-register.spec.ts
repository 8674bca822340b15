import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { attachment, button, expectAccessible, logInAt, test } from '../support/browser';
import { PASSWORD } from '../support/client';
import { asXlsx } from '../support/registers/grid';

const REGISTER = asXlsx({
  Register: `
Larch Bakeries: record of processing
Activity | Purpose | Data subjects | Who sees it | Third countries | Next review | Budget line
Example: Seed orders | Selling seeds | Gardeners | Courier | None | | 0
Wages | Paying bakers | Employees | Tax office | None | 03/04/2027 | Cost centre 410
Loyalty card | Rewarding regulars | Shoppers | Mailing house | Canada | | Cost centre 220`,
  Hosting: `
Controller | Categories of processing | Security measures
Tern Travel plc | Backup | Encryption`,
});

test('a register is imported, checked and mapped, and comes out in the account ROPA', async ({ page, owner }) => {
  await logInAt(page, '/generate-ropa', owner.email, PASSWORD);
  async function choose() {
    await page.getByRole('link', { name: 'Import', exact: true }).click();
    await page.locator('input[type=file]').setInputFiles(attachment({ name: 'register.xlsx', content: REGISTER }));
    await page.getByLabel('Who sees it').selectOption('Categories of recipients');
    await page.getByLabel('Does the day or the month come first?').selectOption('Day first');
  }

  await choose();
  const preview = page.getByRole('region', { name: 'Preview' });
  await expect(preview).toContainText('These are marked as examples, and are left out: “Seed orders”');
  await expect(preview.getByRole('row', { name: /Wages/ })).toContainText('Shared with: Tax office');
  await expect(preview.getByRole('row', { name: /Tern Travel/ })).toContainText('Processor');
  await expectAccessible(page);
  await button(page, 'All fields of Wages').click();
  await expect(page.getByRole('dialog')).toContainText('Apr 3rd, 2027');
  await expect(page.getByRole('dialog')).toContainText('Budget line: Cost centre 410');
  await page.keyboard.press('Escape');
  await button(page, 'Import 3 activities').click();
  await expect(page.getByRole('link', { name: 'Loyalty card' })).toBeVisible();

  await choose();
  await expect(button(page, 'Nothing to import')).toBeDisabled();
  await page.setViewportSize({ width: 390, height: 800 });
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Records of processing' }).click();
  await page.getByRole('link', { name: 'Account ROPA' }).click();
  await expect(page.getByText('2 as controller, 1 as processor')).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download as Excel').click()]);
  const parts = Object.values(unzipSync(readFileSync(await download.path())));
  const workbook = parts.map((part) => strFromU8(part)).join('');
  for (const text of ['Paying bakers', 'Mailing house', 'Canada', 'Tern Travel plc']) expect(workbook).toContain(text);
  for (const text of ['Seed orders', 'Cost centre']) expect(workbook).not.toContain(text);
});
