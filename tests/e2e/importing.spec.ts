import { expect } from '@playwright/test';
import { attachment, button, expectAccessible, logInAt, test } from '../support/browser';
import { PASSWORD } from '../support/client';
import { rowsXml, xlsxOf } from '../support/documents/sheets';

const VENDORS = [
  ['Vendor', 'Start date', 'Based in', 'Email'],
  ['Fern Ltd', '03/04/2024', 'Ireland', 'ada@example.com'],
  ['', '05/06/2024', 'France', ''],
];

test('a list is imported after choosing its sheet, mapping a column and answering a question', async ({
  page,
  owner,
}) => {
  await logInAt(page, '/dpas/import', owner.email, PASSWORD);
  const choose = (name, content) => page.locator('input[type=file]').setInputFiles(attachment({ name, content }));

  await choose('list.pdf', '%PDF-1.7');
  await expect(page.getByRole('alert')).toContainText('Save the list as XLSX, ODS or CSV');
  await button(page, 'Choose another file').click();
  const sheets = [
    {
      name: 'Customers',
      xml: rowsXml([
        ['Customer', 'Country', 'Plan'],
        ['Moss GmbH', 'DE', 'Gold'],
      ]),
    },
    { name: 'Vendors', xml: rowsXml(VENDORS) },
  ];
  await choose('list.xlsx', xlsxOf(sheets));
  await expect(page.getByRole('table')).toContainText('We process for them');

  await page.getByLabel('Sheet').selectOption('Vendors');
  await expect(page.getByRole('alert')).toContainText('Row 3: It has no name');
  await expect(button(page, 'Import 1 entity')).toBeDisabled();
  await page.getByLabel('Based in').selectOption('Country');
  await page.getByLabel('Does the day or the month come first?').selectOption('Day first');
  await expect(page.getByRole('table')).toContainText('From Apr 3rd, 2024');
  await expectAccessible(page);
  await page.setViewportSize({ width: 390, height: 800 });
  await expectAccessible(page);

  await button(page, 'Import 1 entity').click();
  await expect(page.getByRole('link', { name: 'Fern Ltd' })).toBeVisible();
  expect((await owner.call('/api/entity/get_all')).entities).toMatchObject([
    { entity_country: 'IRL', effective_date: '2024-04-03', user_role: 'Controller' },
  ]);
});
