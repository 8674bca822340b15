import { expect } from '@playwright/test';

const MAX_PRESSES = 80;

/** Presses Tab until the control has the focus, and fails if the keyboard cannot reach it. */
export async function tabTo(page, control) {
  await expect(control).toBeEnabled();
  for (let press = 0; press < MAX_PRESSES; press++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  await expect(control).toBeFocused();
}
