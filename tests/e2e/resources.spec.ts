import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { attachment, button, expectAccessible, logInAt, test } from '../support/browser';
import { formOf, PASSWORD } from '../support/client';
import { dpaText } from '../support/contracts';
import { securityPolicy } from '../support/policies';

test('files become an assessment’s resources, and a suggestion from one is saved only once accepted', async ({
  page,
  owner,
}) => {
  const { entity_id } = await owner.addEntity(dpaText());
  await owner.call('/api/entity/attachment/file_upload', formOf({ entity_id }, securityPolicy(), 'file'));
  const { dpia_id } = await owner.call('/api/dpia/new_dpia', {
    dpia_name: 'Orders',
    dpia_type: 'dpia_controller_processor',
    entity_id,
  });
  await owner.call('/api/dpia/answer_question', {
    dpia_id,
    item_id: 'processors',
    answer: [{ id: entity_id, label: 'Vendor' }],
  });
  const row = (name) =>
    page
      .getByRole('listitem')
      .filter({ has: button(page, `Download ${name}`) })
      .last();
  const drop = (file) => page.getByRole('dialog').locator('[type=file]').setInputFiles(attachment(file));

  await logInAt(page, '/account/company-files', owner.email, PASSWORD);
  await button(page, 'Upload files').click();
  await drop({ name: 'notice.txt', content: 'Our privacy notice.' });
  await button(page, 'Edit notice.txt').click();
  await page.getByLabel('Name', { exact: true }).fill('Privacy notice');
  await button(page, 'Save').click();
  await expect(page.getByRole('table', { name: 'Policies' })).toContainText('Privacy notice');
  await expectAccessible(page);

  await page.goto(`/assessment/create/attachments/${dpia_id}`);
  await expect(page.getByText(/Suggestions use .* active DPA/)).toBeVisible();
  await button(page, 'Add: Vendor’s security documents').click();
  await button(page, 'Add security-policy.md').waitFor();
  await expectAccessible(page);
  await button(page, 'Add security-policy.md').click();
  await expect(row('security-policy.md')).toContainText('New');
  await expect(row('security-policy.md')).not.toContainText('New', { timeout: 10_000 });
  await button(page, 'Add: Your privacy notice').click();
  await button(page, 'Add Privacy notice').click();
  await button(page, 'Add: Other').click();
  await drop({ name: 'broken.pdf', content: '%PDF-1.7 and then nothing' });
  await expect(row('broken.pdf')).toContainText('Could not be read', { timeout: 30_000 });
  await page.setViewportSize({ width: 390, height: 844 });
  await expectAccessible(page);

  const download = page.waitForEvent('download');
  await button(page, 'Download Privacy notice').click();
  expect(readFileSync(await (await download).path(), 'utf8')).toBe('Our privacy notice.');
  await button(page, 'Remove broken.pdf').click();
  await button(page, 'Remove').click();
  await expect(row('broken.pdf')).toHaveCount(0);

  const key = `vendor_certifications:${entity_id}`;
  const saved = async () => (await owner.call('/api/dpia/get_all_answers', { dpia_id })).answers[key];
  await page.goto(`/assessment/builder/${dpia_id}/questionnaire/vendors?question=${encodeURIComponent(key)}`);
  await expect(page.getByRole('region', { name: 'Suggested answer' })).toContainText(
    /built-in engine.*certified to ISO\/IEC 27001:2022.*security-policy\.md/s,
  );
  await expect(page.getByRole('checkbox', { name: 'SOC 2' })).toBeChecked();
  await expectAccessible(page);
  expect(await saved()).toBeUndefined();
  // Enter accepts nothing until the source has been in view.
  await page.getByRole('checkbox').first().focus();
  await page.evaluate(() => window.scrollTo(0, 0));
  await page.keyboard.press('Enter');
  await expect(button(page, 'Accept and continue')).toBeFocused();
  await expect(page.getByText(/certified to ISO\/IEC 27001:2022/)).toBeInViewport();
  await page.keyboard.press('Enter');
  await expect
    .poll(saved)
    .toMatchObject({ answer: ['iso_27001', 'soc_2'], ai_suggested_answers: [{ engine: 'built_in' }] });
});
