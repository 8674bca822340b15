import { join } from 'node:path';
import { expect } from '@playwright/test';
import { accessibilityFaults, logInAt, test, widthFaults } from '../support/browser';
import { PASSWORD } from '../support/client';
import { fillForDialogs } from '../support/dialog-records';
import { DIALOGS } from '../support/dialogs';
import { addressOf } from '../support/screens';

/** So that one run lists the faults of every dialog. */
const softly = expect.configure({ soft: true });

function press(page, words) {
  const name = new RegExp(`^\\s*${words}`);
  const [item, tab, button] = ['menuitem', 'tab', 'button'].map((role) => page.getByRole(role, { name }));
  return item.or(tab).or(button).first().click();
}

async function inspect(page, title, file) {
  const dialog = page.getByRole('dialog', { name: title }).last();
  await dialog.waitFor();
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  await softly(dialog.locator(':focus'), 'it holds the focus').toHaveCount(1);
  softly([...(await accessibilityFaults(page)), ...(await widthFaults(page))], title).toEqual([]);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, file) });

  // An open list of choices takes the first Escape.
  if (await page.getByRole('listbox').count()) await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await softly(dialog, `“${title}” closes`).toHaveCount(0);
  await softly(page.locator('body :focus'), `“${title}” leaves the focus on the page`).toHaveCount(1);
}

test.use({ viewport: { width: 390, height: 844 } });

test('each dialog is accessible, fits a phone, holds the focus and closes on Escape', async ({ page, owner }) => {
  test.setTimeout(1_200_000);
  const ids = await fillForDialogs(owner);
  await logInAt(page, '/account/profile', owner.email, PASSWORD);
  for (const [index, [title, screen, ...steps]] of DIALOGS.entries()) {
    await test.step(`“${title}” on ${screen}`, async () => {
      await page.goto(addressOf(screen, ids));
      for (const step of steps) await (typeof step === 'string' ? press(page, step) : step(page, owner));
      await inspect(page, title, `dialog-${index}.png`);
    });
  }
});
