import { expect } from '@playwright/test';
import { dpaWithAnnexes } from '../support/annexes';
import { button, chooseFrom, expectAccessible, logInAt, test } from '../support/browser';
import { PASSWORD } from '../support/client';

test('an entity’s record is generated, checked against the DPA, corrected, confirmed and downloaded', async ({
  page,
  owner,
}) => {
  const { entity_id } = await owner.addEntity(dpaWithAnnexes());
  await owner.call('/api/entity/update_entity_info', { entity_id, field_to_update: 'user_role', update_data: '' });
  await logInAt(page, `/entity/${entity_id}/info`, owner.email, PASSWORD);
  await page.getByRole('navigation', { name: 'Entity' }).getByRole('link', { name: 'ROPA' }).click();
  await chooseFrom(page, 'Set role', 'Each processes for the other');
  await expect(page.getByRole('heading', { name: 'No record of processing yet' })).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Generate').click();
  const field = (name) => page.getByRole('textbox', { name, exact: true });
  const source = (name) => page.getByRole('group', { name: `Source: ${name}` });
  await expect(field('Categories of data subjects')).toHaveValue('Customers\nCouriers');
  await expect(field('Retention')).toHaveValue('');
  await button(source('Third countries'), /Page 1/).click();
  await expect(page.locator('mark', { hasText: 'Textfinch' })).toBeInViewport();
  await expectAccessible(page);

  await field('Categories of data subjects').fill('Our buyers');
  await field('Retention').fill('One year');
  await page.keyboard.press('Tab');
  await expect(source('Categories of data subjects')).toBeHidden();
  await expect(page.getByText('All answered')).toBeVisible();
  await button(page, 'Generate again').click();
  await button(page, 'Confirm record').click();
  await expect(button(page, 'Confirm again')).toBeVisible();
  await expect(field('Categories of data subjects')).toHaveValue('Our buyers');

  const download = page.waitForEvent('download');
  await button(page, 'Excel').click();
  expect((await download).suggestedFilename()).toMatch(/Example Hosting.*\.xlsx$/);

  await page.getByRole('link', { name: 'We process for them' }).click();
  await button(page, 'Fill it in myself').click();
  await expect(page.getByRole('heading', { name: 'What Article 30(2) asks' })).toBeVisible();
  await expect(field('Categories of data subjects')).toHaveValue('');
  await page.setViewportSize({ width: 390, height: 844 });
  await expectAccessible(page);
  await button(page, 'Remove record').click();
  await button(page.getByRole('dialog'), 'Remove').click();
  await expect(page.getByRole('heading', { name: 'No record of processing yet' })).toBeVisible();
});
