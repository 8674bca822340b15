import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from '@playwright/test';
import { attachment, button, chooseFrom, expectAccessible, logInAt, test } from '../support/browser';
import { PASSWORD } from '../support/client';
import { dpaWith } from '../support/contracts';
import { zipOf } from '../support/documents/zip';

const text = (party, date = '1 May 2024') => dpaWith(party, date, '').content;
const rowOf = (page, file) => page.getByRole('table', { name: 'Waiting for you' }).getByRole('row', { name: file });

async function entitiesOf(owner) {
  const { entities } = await owner.call('/api/entity/get_all');
  return entities.map((entity) => [entity.entity_name, entity.user_role, entity.effective_date].join(' | ')).sort();
}

test('a ZIP with a corrupt file, a duplicate and new versions is reviewed by keyboard and processed', async ({
  page,
  owner,
}) => {
  const known = await owner.addEntity(dpaWith('Dune Backup Ltd', '1 May 2020', 'dune-2020.md'));
  const content = await zipOf([
    ['Customers/alder.md', text('Alder Shops Ltd')],
    ['Customers/birch.md', text('Birch Travel Ltd')],
    ['Vendors/broken.pdf', '%PDF-1.7 and then nothing'],
    ['Vendors/cedar-new.md', text('Cedar Mail Ltd', '1 May 2025')],
    ['Vendors/cedar-old.md', text('Cedar Mail Ltd', '1 May 2021')],
    ['Vendors/dune-again.md', text('Dune Backup Ltd', '1 May 2020')],
    ['Vendors/dune-next.md', text('Dune Backup Ltd')],
    ['Vendors/locked.md', 'terms', { password: 'secret' }],
    ['__MACOSX/Vendors/._broken.pdf', 'x'],
  ]);
  await logInAt(page, '/upload-que', owner.email, PASSWORD);
  await page.locator('input[type=file]').setInputFiles(attachment({ name: 'all.zip', content }));

  await expect(button(page, 'Process 5 ready')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Files not uploaded' })).toContainText(/locked\.md: .*password/);
  await expect(page.getByText('1 system file was skipped')).toBeVisible();
  await expect(rowOf(page, 'broken.pdf')).toContainText('The PDF is damaged');
  await expect(rowOf(page, 'dune-again.md')).toContainText('Same file as dune-2020.md, on Dune Backup Ltd');
  await expect(rowOf(page, 'dune-next.md')).toContainText('Becomes its active DPA');
  await expect(rowOf(page, 'cedar-old.md')).toContainText('Kept, but not active');
  await expectAccessible(page);

  await page.getByLabel('Filter by name, file or folder').fill('customers/');
  await expect(rowOf(page, /\.(md|pdf)/)).toHaveCount(2);
  await page.getByLabel('Select all').check();
  await chooseFrom(page, 'Set role', 'We process for them');
  await expect(page.getByLabel('Role in birch.md')).toHaveValue('Processor');
  await page.getByLabel('2 selected').click();

  await page
    .getByLabel(/^Role in/)
    .first()
    .press('Enter');
  await expect(page.getByLabel(/^Role in/).last()).toBeFocused();

  const names = page.getByLabel(/^Other party in/);
  const first = await names.first().inputValue();
  await names.first().fill('');
  await page.keyboard.press('Enter');
  await expect(names.last()).toBeFocused();
  await expect(page.getByText('Enter the other party’s name')).toBeVisible();
  await button(page, 'Process all').click();
  await expect(names.first()).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(names.first()).toHaveValue(first);

  await page.getByLabel('Filter by name, file or folder').fill('');
  await expect(rowOf(page, 'broken.pdf')).toBeVisible();
  await page.getByLabel('Effective date of alder.md').fill('2024-02-29');
  await page.getByLabel('Other party in birch.md').fill('Birch Holidays');
  await button(page, 'Process 5 ready').click();

  await expect(page.getByRole('link', { name: 'See your DPAs, weakest first' })).toBeFocused();
  await expect(page.getByText(/^5 DPAs added\. .* belong to 4 entities/)).toBeVisible();
  await expect(rowOf(page, /\.(md|pdf)/)).toHaveCount(2);
  expect(await entitiesOf(owner)).toEqual([
    'Alder Shops Ltd | Processor | 2024-02-29',
    'Birch Holidays | Processor | 2024-05-01',
    'Cedar Mail Ltd | Controller | 2025-05-01',
    'Dune Backup Ltd | Controller | 2024-05-01',
  ]);
  expect((await owner.analysis(known.entity_id)).dpa_id).not.toBe(known.dpa_id);

  await page.getByLabel('Select all').check();
  await button(page, 'Remove').click();
  await button(page.getByRole('dialog'), 'Remove').click();
  await expect(page.getByText('Nothing is waiting in the queue.')).toBeVisible();
  await expect(page.locator('main:focus-within')).toHaveCount(1);
});

test('on a phone, a folder is uploaded and a file is sent to an entity of another name', async ({
  page,
  owner,
}, info) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const { entity_id } = await owner.addEntity(dpaWith('Dune Backup Ltd', '1 May 2020', 'dune.md'));
  const folder = info.outputPath('Contracts');
  for (const [path, content] of Object.entries({ '2024/mesa.md': text('Mesa Storage Ltd'), 'Thumbs.db': 'x' })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  await logInAt(page, '/upload-que', owner.email, PASSWORD);
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Choose a folder').click();
  await (await chooser).setFiles(folder);

  await expect(rowOf(page, 'Contracts/2024/mesa.md')).toContainText('12 met');
  await expectAccessible(page);
  await page.getByLabel('Where mesa.md goes').selectOption('Choose an entity…');
  await page.getByRole('dialog').getByRole('combobox').fill('dune');
  await page.getByRole('option', { name: /^Dune Backup Ltd/ }).click();
  await button(page.getByRole('dialog'), 'Choose').click();
  await expect(rowOf(page, 'mesa.md')).toContainText('Becomes its active DPA');
  await button(page, 'Process').click();
  await expect(page).toHaveURL(`/entity/${entity_id}/dpa`);
  expect(await entitiesOf(owner)).toEqual(['Dune Backup Ltd | Controller | 2024-05-01']);
});

test('a cell that a colleague has changed is replaced only on purpose', async ({ page, owner }) => {
  const { upload_que_id } = await owner.readUpload(await owner.upload(dpaWith('Alder Ltd', '1 May 2020', 'a.md')));
  const stored = async () => (await owner.readUpload(upload_que_id)).entity_name;
  const name = page.getByLabel('Other party in a.md');
  async function collide(theirs) {
    await name.fill('Mine');
    await owner.call('/api/upload_que/functions', {
      upload_que_id,
      function: 'update',
      field_to_update: 'entity_name',
      update_data: theirs,
    });
    await name.press('Enter');
    await expect(page.getByRole('alert')).toContainText(`changed this to “${theirs}”`);
  }
  await logInAt(page, '/upload-que', owner.email, PASSWORD);

  await collide('Theirs');
  await button(page, 'Undo').click();
  await expect(name).toHaveValue('Theirs');
  expect(await stored()).toBe('Theirs');

  await collide('Theirs again');
  await button(page, 'Save again').click();
  await expect.poll(stored).toBe('Mine');
});
