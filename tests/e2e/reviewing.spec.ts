import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import {
  attachment,
  button,
  chooseFrom,
  expectAccessible,
  expectFocusInDialog,
  highlightedWords,
  logInAt,
  test,
} from '../support/browser';
import { PASSWORD } from '../support/client';
import { dpaPdf, dpaText, dpaWith } from '../support/contracts';
import { documentOf } from '../support/documents/outline';

const finding = (page, name) => page.getByRole('listitem').filter({ has: page.getByRole('heading', { name }) });

async function saveWithReason(page, reason) {
  await page.getByLabel('Reason').fill(reason);
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

test('a passage selected in the PDF becomes evidence, and the correction outlives a re-run', async ({
  page,
  owner,
}) => {
  const { entity_id } = await owner.addEntity(await dpaPdf({ audits: ['9. Visits', 'Our doors stand open to you.'] }));
  await logInAt(page, `/entity/${entity_id}?page=4`, owner.email, PASSWORD);

  const word = (text) => page.locator('[data-page="4"] [data-start]').filter({ hasText: text }).boundingBox();
  await page.locator('[data-page="4"] canvas[data-drawn]').waitFor();
  const [first, last] = [await word(/^Our/), await word(/^you\./)];
  await page.mouse.move(first.x + 1, first.y + first.height / 2);
  await page.mouse.down();
  await page.mouse.move(last.x + last.width - 2, last.y + last.height / 2, { steps: 8 });
  await page.mouse.up();
  await button(page, 'Use as evidence').click();
  await expect(page.getByRole('dialog')).toContainText('Our doors stand open to you.');
  await page.getByLabel('Finding', { exact: true }).selectOption({ label: 'Audits and information' });
  await page.getByLabel('Met', { exact: true }).check();
  await expectAccessible(page);
  await saveWithReason(page, 'Agreed to mean audits');

  await chooseFrom(page, 'Actions', 'Re-analyse');
  await button(page, 'Analyse').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByText('Analysing')).toHaveCount(0);
  await button(page, /^Audits and information/).click();
  await expect(finding(page, 'Audits and information').first()).toContainText(
    /Met.*Agreed to mean audits.*Corrected by .*The analysis says: Missing/,
  );
  await expect.poll(() => highlightedWords(page)).toBe('Our doors stand open to you.');
});

test('a period and a fact are corrected and read back', async ({ page, owner }) => {
  const { entity_id } = await owner.addEntity(dpaText());
  await logInAt(page, `/entity/${entity_id}`, owner.email, PASSWORD);

  await page.getByRole('tab', { name: 'Key terms' }).click();
  await button(page, 'Confirm or correct: Breach Notification Timeframe').click();
  await expectFocusInDialog(page);
  await page.getByRole('textbox', { name: 'Period', exact: true }).fill('soon');
  await page.getByLabel('Reason').fill('Side letter');
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('Enter the period as a number');
  await page.getByRole('textbox', { name: 'Period', exact: true }).fill('24');
  await saveWithReason(page, 'Side letter');
  await expect(finding(page, 'Breach Notification Timeframe')).toContainText(/24 hours.*The analysis says: 48 hours/);
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Details' }).click();
  await button(page, 'Confirm or correct: Jurisdiction').click();
  await page.getByLabel('Country').selectOption({ label: 'Malta' });
  await saveWithReason(page, 'From the main agreement');
  await button(page, 'Confirm or correct: Transfer tools').click();
  await page.getByLabel('UK Addendum').check();
  await saveWithReason(page, 'Signed separately');
  await button(page, 'Actions').press('Enter');
  await page.getByRole('menu').press('Enter');
  await expectFocusInDialog(page);

  await page.reload();
  await page.getByRole('tab', { name: 'Details' }).click();
  await expect(finding(page, 'Jurisdiction')).toContainText('Malta');
  await expect(finding(page, 'Transfer tools')).toContainText('UK Addendum');
  await expectAccessible(page);
});

test('by keyboard alone, the weakest DPA is opened, corrected and marked as reviewed', async ({ page, owner }) => {
  await owner.addEntity(dpaText({ audits: [] }));
  await owner.addEntity(dpaWith('Sound Systems Ltd', null, 'sound.md'));
  await logInAt(page, '/dpas?sortBy=weakest', owner.email, PASSWORD);
  async function press(control, key = 'Enter') {
    await control.waitFor();
    for (let tabs = 0; tabs < 100 && !(await control.evaluate((one) => one.matches(':focus'))); tabs++)
      await page.keyboard.press('Tab');
    await expect(control).toBeFocused();
    await page.keyboard.press(key);
  }

  await press(page.getByRole('table').getByRole('link').first());
  await press(button(page, 'Mark as reviewed'));
  await press(button(page, /^Audits and information.*Missing/));
  await press(button(page, 'Confirm or correct: Audits and information'));
  await press(page.getByRole('radio', { name: 'Missing' }), 'ArrowUp');
  await press(page.getByLabel('Reason'), 'x');
  await press(button(page, 'Save'));
  await expect(button(page, 'Confirm or correct: Audits and information')).toBeFocused();

  await page.goBack();
  await expect(page.getByRole('row').nth(1)).toContainText(/Example Hosting GmbH.*Reviewed.*11 met, 1 partial/);
});

test('pasted text and an updated DPA are analysed, and the runs compared', async ({ page, owner }) => {
  const { entity_id } = await owner.addEntity(await dpaPdf());
  await logInAt(page, `/entity/${entity_id}`, owner.email, PASSWORD);

  await button(page, /^Personal data breaches/).click();
  await expect(page.locator('mark').first()).toBeVisible();
  await chooseFrom(page, 'Actions', 'Analyse pasted text');
  await page.getByLabel('Text of the DPA').fill(dpaText({ deletion: [] }).content);
  await button(page, 'Analyse').click();
  await expect(button(page, /^Return or deletion/)).toContainText('Missing');
  await expect(page.getByRole('region', { name: 'Document' })).toContainText('10. Law');
  await expect(page.locator('mark')).toHaveCount(0);

  await chooseFrom(page, 'Actions', 'Upload a new version');
  await expectFocusInDialog(page);
  await expectAccessible(page);
  await page.locator('input[type=file]').setInputFiles(attachment(dpaText({}, 'second.md')));
  await expect(button(page, /^Return or deletion/)).toContainText('Met');
  await expect(page.getByText('This is not the active DPA')).toHaveCount(0);

  await button(page, 'See what changed').click();
  await expect(page.getByRole('list', { name: 'Differences' }).getByRole('listitem').first()).toContainText(
    /Return or deletion.*Before: Missing.*After: Met/,
  );
  await expectAccessible(page);
});

test('the account’s own wording goes into the exported review', async ({ page, owner }) => {
  const { entity_id } = await owner.addEntity(dpaText({ confidentiality: [] }));
  await logInAt(page, '/account/review-wording', owner.email, PASSWORD);
  await button(page, /^Edit.*Staff bound to confidentiality/).click();
  await page.getByRole('dialog').getByRole('textbox').fill('Staff sign our own secrecy pledge.');
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await page.goto(`/entity/${entity_id}`);
  for (const format of ['Word', 'PDF']) {
    const download = page.waitForEvent('download');
    await chooseFrom(page, 'Export review', format);
    const { text } = await documentOf(readFileSync(await (await download).path()));
    expect(text).toContain('Staff sign our own secrecy pledge.');
  }
});
