import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { attachment, button, chooseFrom, expectAccessible, logInAt, test } from '../support/browser';
import { PASSWORD } from '../support/client';

const tab = (page, name) => page.getByRole('navigation', { name: 'Entity' }).getByRole('link', { name }).click();
const dialog = (page) => page.getByRole('dialog');
const addEntity = async (owner, fields) => (await owner.call('/api/entity/new_entity', fields)).entity_id;

test('filter, open, edit every field and go back to the same page of the list', async ({ page, owner }) => {
  for (const letter of 'ABC') await addEntity(owner, { entity_name: `Vendor ${letter}`, user_role: 'Controller' });
  await addEntity(owner, { entity_name: 'A customer', user_role: 'Processor' });
  await logInAt(page, '/dpas?recordsPerPage=2&sortBy=a-z', owner.email, PASSWORD);

  await button(page, 'Filters').click();
  await page.getByRole('combobox', { name: 'Role' }).selectOption('They process for us');
  await expect(page.getByText('1 - 2 of 3')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Next').click();
  await page.getByRole('link', { name: 'Vendor C' }).click();
  await expect(page.getByRole('heading', { name: 'No DPA yet' })).toBeVisible();

  await tab(page, 'Info');
  const typed = {
    Name: 'Vendor C <Cloud>',
    'Legal name': 'Cloud Inc.',
    'Effective date': '2024-02-29',
    'Phone number': '+1 555 0100',
    Address: '1 Example Street\nDover',
  };
  for (const [label, value] of Object.entries(typed)) await page.getByLabel(label, { exact: true }).fill(value);
  await page.getByLabel('Country').selectOption('United States');
  await page.getByLabel('Region').selectOption('Delaware');
  for (const marker of ['Sub-processor', 'Independent controller']) await page.getByLabel(marker).check();
  await button(page, 'Save').click();
  await expect(page.getByText('Details saved')).toBeVisible();

  await page.reload();
  for (const [label, value] of Object.entries({ ...typed, Country: 'USA', Region: 'Delaware' }))
    await expect(page.getByLabel(label, { exact: true })).toHaveValue(value);
  await expectAccessible(page);
  await tab(page, 'History');
  await expect(page.getByRole('list', { name: 'History' })).toContainText(/Name: Vendor C changed to Vendor C <Cloud>/);
  await expectAccessible(page);

  await page.getByRole('main').getByRole('link', { name: 'DPAs' }).click();
  await expect(page.getByText('3 - 3 of 3')).toBeVisible();
  await expect(page.getByRole('row', { name: /Vendor C <Cloud>/ })).toContainText(
    'Sub-processor · Independent controller',
  );
});

test('a second editor sees the first one’s text, keeps their own, and decides', async ({ page, owner }) => {
  const entity_id = await addEntity(owner, { entity_name: 'Vendor' });
  await logInAt(page, `/entity/${entity_id}/info`, owner.email, PASSWORD);
  await page.getByLabel('Address').fill('Mine');
  const update_data = { entity_address: 'Theirs', entity_phone_number: '555' };
  await owner.call('/api/entity/update_entity_info', { entity_id, field_to_update: 'several', update_data });

  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('Somebody else has just changed this to “Theirs”');
  await expect(page.getByLabel('Address')).toHaveValue('Mine');
  await button(page, 'Save').click();
  await expect(page.getByLabel('Phone number')).toHaveValue('555');
  expect((await owner.call('/api/entity/get_entity_info', { entity_id })).entity_address).toBe('Mine');
});

test('several entities get a role, are archived and exported', async ({ page, owner }) => {
  for (const letter of 'ABC') await addEntity(owner, { entity_name: `Vendor ${letter}` });
  await logInAt(page, '/dpas?recordsPerPage=2&sortBy=a-z', owner.email, PASSWORD);

  await page.getByLabel('Select all').check();
  await expectAccessible(page);
  await chooseFrom(page, 'Set role', 'We process for them');
  await expect(page.getByRole('row', { name: /We process for them/ })).toHaveCount(2);
  await button(page, 'Next').click();
  await page.getByLabel('Select Vendor C').check();
  await button(page, 'Archive').click();
  await expect(page.getByText('1 - 2 of 2')).toBeVisible();

  await button(page, 'Archived').click();
  await expect(page.getByRole('link', { name: 'Vendor C' })).toBeVisible();
  const download = page.waitForEvent('download');
  await button(page, 'Export').click();
  expect((await download).suggestedFilename()).toMatch(/\.xlsx$/);
});

test('a new entity gets contacts, lists, a note and an attachment, and is deleted', async ({ page, owner }) => {
  await logInAt(page, '/dpas?status=Active', owner.email, PASSWORD);
  await button(page, 'Add entity').click();
  await page.getByLabel('Name', { exact: true }).fill('Example Payroll');
  await button(page, 'Add').click();

  await tab(page, 'Contacts');
  for (const name of ['Legal', 'Security']) {
    await button(page, 'Add contact').click();
    await dialog(page).getByLabel('Name').fill(name);
    await dialog(page).getByLabel('Email address').fill(`${name}@example.com`);
    await dialog(page).getByLabel('Breach contacts').check();
    await button(dialog(page), 'Save').click();
    await expect(dialog(page)).toHaveCount(0);
  }
  const breach = page.getByRole('listitem', { name: 'Breach contacts' });
  await button(breach, 'Make Security the default').click();
  await expect(button(breach, 'Make Legal the default')).toBeVisible();
  await breach.getByRole('combobox').selectOption('Confirm receipt');
  await chooseFrom(page, 'Add to Data protection officer', 'Legal');
  await page.getByLabel('New note').fill('Renewal is in <March>');
  await button(page, 'Add note').click();
  await expect(page.getByLabel('New note')).toHaveValue('');

  await page.reload();
  await expect(breach.getByRole('combobox')).toHaveValue('2');
  await expect(page.getByRole('listitem', { name: 'Data protection officer' })).toContainText('Legal');
  await expect(page.getByText('Renewal is in <March>')).toBeVisible();
  await expectAccessible(page);

  await tab(page, 'Attachments');
  const files = [
    { name: 'empty.txt', content: '' },
    { name: 'audit.txt', content: 'first' },
  ];
  await page.locator('input[type=file]').setInputFiles(files.map(attachment));
  await expect(page.getByRole('alert')).toHaveText('empty.txt: The file is empty.');
  await button(page, 'Rename audit.txt').click();
  await dialog(page).getByLabel('Name').fill('Audit report');
  await button(page, 'Save').click();
  await button(page, 'Upload a new version of Audit report').click();
  await dialog(page)
    .locator('input[type=file]')
    .setInputFiles(attachment({ name: 'audit-2.txt', content: 'second' }));
  const download = page.waitForEvent('download');
  await button(page, 'Download version 2 of Audit report').click();
  expect(readFileSync(await (await download).path(), 'utf8')).toBe('second');
  await page.setViewportSize({ width: 390, height: 844 });
  await expectAccessible(page);

  await tab(page, 'Info');
  await button(page, 'Delete').click();
  await button(dialog(page), 'Delete').click();
  await expect(page.getByText('No DPAs yet')).toBeVisible();
});
