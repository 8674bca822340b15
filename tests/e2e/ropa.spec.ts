import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { dpaWithAnnexes } from '../support/annexes';
import { button, chooseFrom, expectAccessible, expectFocusInDialog, logInAt, test } from '../support/browser';
import { PASSWORD } from '../support/client';
import { addRecord, getRecord, PAYROLL, rowsOf } from '../support/records';

const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const link = (page, name) => page.getByRole('main').getByRole('link', { name });

async function enter(page, name, text) {
  await field(page, name).fill(text);
  await field(page, name).blur();
}

test('a record is filled in, its transfer is put right and assessed, and the register is downloaded', async ({
  page,
  owner,
}) => {
  await owner.call('/api/entity/new_entity', { entity_name: 'Example Desk' });
  await logInAt(page, '/generate-ropa', owner.email, PASSWORD);
  await expect(page.getByText('No custom records yet')).toBeVisible();
  await link(page, 'New record').click();
  await field(page, 'Activity').fill('Support');
  await button(page, 'Continue').click();
  await expect(page.getByText('0 of 7 answered')).toBeVisible();

  await button(page.getByRole('list', { name: 'Still to do' }), 'Retention').click();
  await page.keyboard.type('Two years');
  await button(page, 'None: Categories of recipients').click();
  await field(page, 'Categories of data subjects').fill('Callers');
  await button(page, 'Choose from a list: Categories of data subjects').click();
  await page.getByRole('option', { name: 'Customers', exact: true }).click();
  await page.getByRole('option', { name: 'Prospects' }).click();
  await page.keyboard.press('Escape');
  await page.getByRole('combobox', { name: 'Linked entities' }).fill('desk');
  await page.getByRole('option', { name: /Example Desk/ }).click();
  await enter(page, 'Internal comments', 'Ask legal');
  await enter(page, 'Third countries', 'Support staff in India');
  await expect(page.getByRole('region', { name: 'Transfers' })).toContainText('No valid tool');
  await expect(page.getByText('4 of 8 answered')).toBeVisible();
  await expectAccessible(page);

  await link(page, 'Records of processing').click();
  await link(page, 'Transfers').click();
  await link(page, 'India').click();
  await expect(button(page, 'Edit the transfer to India')).toBeInViewport();
  await button(page, 'Edit the transfer to India').click();
  await page.getByLabel('Transfer tool').selectOption('Privacy Shield (invalid)');
  await expect(page.getByRole('dialog')).toContainText('invalid since 16 July 2020');
  await expectFocusInDialog(page);
  await expectAccessible(page);
  await page.getByLabel('Transfer tool').selectOption('EU SCCs of 2021, module 2');
  await button(page, 'Save').click();
  await expect(page.getByRole('region', { name: 'Transfers' })).toContainText('Assessment needed');
  await button(page, 'Start assessment').click();
  await expect(page.getByRole('heading', { name: 'Support: transfer to India' })).toBeVisible();

  await page.getByRole('link', { name: 'Dashboard' }).click();
  await page.getByLabel('Shown on the map').selectOption('Transfer destinations');
  await link(page, 'India 1').click();
  await expect(page.getByRole('table', { name: 'Transfers' })).toContainText('not finished');
  await page.setViewportSize({ width: 390, height: 844 });
  await expectAccessible(page);
  await link(page, 'Adequacy lists').click();
  await expect(page.getByRole('table', { name: 'EU adequacy decisions' })).toContainText('Andorra');
  await button(page, 'Add a destination').first().click();
  await page.getByLabel('Destination', { exact: true }).selectOption('India');
  await button(page, 'Save').click();
  await expect(page.getByRole('table', { name: 'EU adequacy decisions' })).toContainText('India');

  await link(page, 'Account ROPA').click();
  await expect(page.getByRole('list', { name: 'Gaps' })).toContainText('Not answered: Purposes of processing');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download as Excel').click()]);
  const [row] = rowsOf(await readFile(await download.path())).Controller;
  expect(row).toMatchObject({
    'Categories of data subjects': 'Callers\nCustomers\nProspects',
    'Categories of recipients': 'None',
    'Linked entities': 'Example Desk',
    Retention: 'Two years',
  });
  expect(Object.values(row)).not.toContain('Ask legal');
  await expect(page.getByRole('list', { name: 'Snapshots' })).toContainText('1 record');
  await expectAccessible(page);
});

test('typed text outlives a failed save and a colleague’s change, and a record is copied and deleted', async ({
  page,
  owner,
}) => {
  const cropa_id = await addRecord(owner, PAYROLL);
  await logInAt(page, `/generate-ropa/edit/${cropa_id}`, owner.email, PASSWORD);
  await field(page, 'Retention').fill('Ten years');
  await owner.call('/api/ropa/update_custom_ropa_entry', {
    cropa_id,
    field_to_update: 'retention_schedule',
    update_data: 'One year',
  });
  await field(page, 'Retention').blur();
  await expect(page.getByRole('main').getByRole('alert')).toContainText('changed this to “One year”');
  await expect(field(page, 'Retention')).toHaveValue('Ten years');
  await button(page, 'Keep mine').click();
  await expect.poll(async () => (await getRecord(owner, cropa_id)).retention_schedule).toBe('Ten years');

  await page.route('**/update_custom_ropa_entry', (route) => route.fulfill({ status: 429 }), { times: 1 });
  await enter(page, 'Owner', 'Finance');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('Not saved');
  await button(page, 'Try again').click();
  await expect.poll(async () => (await getRecord(owner, cropa_id)).activity_owner).toBe('Finance');

  await chooseFrom(page, 'Actions for Payroll', 'Duplicate');
  await expect(field(page, 'Activity')).toHaveValue('Payroll (copy)');
  await chooseFrom(page, 'Actions for Payroll (copy)', 'Delete');
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(page).toHaveURL('/generate-ropa?pageIdx=1');
  await expect(page.getByRole('table').getByRole('link')).toHaveText(['Payroll']);
  await expectAccessible(page);
});

test('by keyboard, missing records are generated, and a gap that they share is answered once', async ({
  page,
  owner,
}) => {
  const { entity_id } = await owner.addEntity(dpaWithAnnexes());
  await owner.call('/api/entity/update_entity_info', {
    entity_id,
    field_to_update: 'user_role',
    update_data: 'Controller',
  });
  const payroll = await addRecord(owner, { ...PAYROLL, retention_schedule: '' });
  await logInAt(page, '/generate-ropa/entities', owner.email, PASSWORD);
  await button(page, 'Generate from the DPAs').press('Enter');
  await expect(page.getByRole('row', { name: /Example Hosting/ })).toContainText(/7 of 8 answered.*Not confirmed/);
  await expectAccessible(page);

  await link(page, 'Account ROPA').press('Enter');
  await button(page, 'Answer for several records').press('Enter');
  await expect(page.getByLabel('Field')).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.type('Until the contract ends');
  await button(page, 'Save').press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Tick the records that it is true of');
  await button(page, 'Tick all').press('Enter');
  await expectAccessible(page);
  await button(page, 'Save').press('Enter');
  await expect(page.getByRole('list', { name: 'Gaps' })).not.toContainText('Retention');
  expect((await getRecord(owner, payroll)).retention_schedule).toBe('Until the contract ends');
});

test('a reader sees a record, and no control to change it', async ({ page, owner }) => {
  const id = await addRecord(owner, { ...PAYROLL, countries: 'India' });
  await logInAt(page, `/generate-ropa/edit/${id}`, (await owner.addColleague('read_only')).email, PASSWORD);
  await expect(page.getByText('Six years')).toBeVisible();
  await expect(page.getByRole('main').locator('input, textarea, select')).toHaveCount(0);
  await expect(page.getByRole('region', { name: 'Transfers' }).getByRole('button')).toHaveCount(0);
  await expectAccessible(page);
});
