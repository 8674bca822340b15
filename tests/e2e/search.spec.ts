import { expect } from '@playwright/test';
import { button, expectAccessible, highlightedWords, logInAt, test } from '../support/browser';
import { PASSWORD } from '../support/client';
import { dpaPdf, dpaText } from '../support/contracts';
import { scanPdf } from '../support/documents/scan';

const lawOf = (country) => ({ law: ['10. Law', `This Agreement is governed by the laws of ${country}.`] });

test('a search opens its result at the page with the words highlighted: in a PDF, a scan and text', async ({
  page,
  owner,
}) => {
  const scan = await scanPdf((await dpaPdf(lawOf('Portugal'))).content, { pages: [4] });
  await owner.addEntity(await dpaPdf());
  await owner.addEntity({ name: 'scan.pdf', content: scan });
  await owner.addEntity(dpaText(lawOf('Estonia'), 'terms.md'));
  await page.setViewportSize({ width: 1440, height: 800 });
  await logInAt(page, '/dpas?status=Active', owner.email, PASSWORD);

  const box = page.getByRole('textbox', { name: 'Search DPAs' });
  await box.fill('"law of Ireland" OR Portugal OR Estonia');
  await box.press('Enter');
  await expect(page.getByRole('heading', { name: 'Results Found: 3' })).toBeVisible();
  await expect(page).toHaveURL(/\/search\?page=1&txt=%22law/);
  await expect(box).toHaveValue('');
  await box.click();
  await expect(page.getByLabel('Search Proviso')).toBeFocused();
  await expectAccessible(page);

  const words = { 'hosting-dpa.pdf': 'laws of Ireland.', 'scan.pdf': 'Portugal.', 'terms.md': 'Estonia' };
  for (const [name, marked] of Object.entries(words)) {
    await page.getByRole('link', { name }).click();
    const mark = page.locator('[data-page] mark');
    await expect(mark).toBeInViewport();
    if (name.endsWith('.pdf')) {
      await expect(page).toHaveURL(/\/entity\/.+\/dpa\?page=4&/);
      expect(await highlightedWords(page)).toBe(marked);
    } else {
      await expect(mark).toHaveText(marked);
    }
    await page.goBack();
  }

  await page.getByLabel('Search Proviso').fill('notification');
  await button(page, 'Search').click();
  await page.getByRole('listitem').filter({ hasText: 'Page 2' }).getByRole('link', { name: 'hosting-dpa.pdf' }).click();
  await expect(page.getByRole('navigation', { name: 'Search matches' })).toContainText('1 of 2 pages');
  await button(page, 'Next matching page').click();
  await page.reload();
  await expect(page.locator('[data-page="3"] mark')).toBeInViewport();
  await expectAccessible(page);
  await button(page, 'Remove the highlights').click();
  await expect(page.locator('[data-page] mark')).toHaveCount(0);
});

test('the header fits at every width, and up to 1280 px its box leads to the search page', async ({ page, owner }) => {
  await owner.addEntity(await dpaPdf());
  await owner.upload(dpaText());
  await logInAt(page, '/dpas?status=Active', owner.email, PASSWORD);
  for (const width of [1920, 1440, 1281, 1280, 1025, 1024, 600, 390]) {
    await page.setViewportSize({ width, height: 800 });
    await expect(page.getByRole('textbox', { name: 'Search DPAs' })).toHaveCount(width > 1280 ? 1 : 0);
    await expect(button(page, 'Open search')).toBeInViewport({ ratio: 1 });
    await expect(button(page, 'Profile menu')).toBeInViewport({ ratio: 1 });
    // A narrow screen's links have a row of their own, which scrolls.
    const links = page.getByRole('navigation', { name: 'Main' });
    if (width > 1024) expect(await links.evaluate((nav) => nav.scrollWidth - nav.clientWidth), `${width}`).toBe(0);
  }

  await button(page, 'Open search').click();
  await expect(page.getByLabel('Search Proviso')).toBeFocused();
  await page.keyboard.type('48 hours\n');
  await expect(page.getByText('Not searched: 1 upload in the queue.')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'hosting-dpa.pdf' }).click();
  await expect(page.locator('[data-page="3"] mark')).toBeInViewport();
});
