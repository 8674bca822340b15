import { join } from 'node:path';
import { expect } from '@playwright/test';
import { accessibilityFaults, button, logInAt, test, widthFaults } from '../support/browser';
import { PASSWORD } from '../support/client';
import { fillWithLongNames } from '../support/long-names';
import { ACCOUNT_SCREENS, addressOf, LIST_SCREENS, PUBLIC_SCREENS, RECORD_SCREENS } from '../support/screens';

const [PHONE, DESKTOP] = [390, 1440];
const skeletons = (page) => page.locator('[aria-busy=true]');
/** So that one run lists the faults of every screen. */
const softly = expect.configure({ soft: true });

/** Rarely, a resize just after loading leaves the header in the old width's layout. So a retry resizes afresh. */
async function widthFaultsAt(page, width) {
  await page.setViewportSize({ width, height: 900 });
  const faults = await widthFaults(page);
  if (faults.length > 0) {
    await page.setViewportSize({ width: width === PHONE ? DESKTOP : PHONE, height: 900 });
    await widthFaults(page);
  }
  return faults;
}

async function inspect(page, screen, state, axeAt) {
  await softly(page, `${screen}, ${state}`).toHaveTitle(/^.+ · Proviso$/);
  for (const width of [PHONE, DESKTOP]) {
    const where = `${screen}, ${state}, at ${width} px`;
    await softly.poll(() => widthFaultsAt(page, width), where).toEqual([]);
    if (width === axeAt) softly(await accessibilityFaults(page), where).toEqual([]);
    const file = `${screen.replaceAll(/\W+/g, '-').slice(1)}.${state}.${width}.png`;
    if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, file), fullPage: true });
  }
}

async function open(page, address) {
  await page.goto(address);
  await page.locator('h1').first().waitFor();
  await expect(skeletons(page)).toHaveCount(0);
}

/** Holds the call up, and then refuses it. */
async function inspectOutage(page, screen, call) {
  let refuse;
  const inspected = new Promise((resolve) => (refuse = resolve));
  const refusal = { status: 400, json: { status: 'error', error: 'It was refused.' } };
  await page.route(`**${call}`, (route) => inspected.then(() => route.fulfill(refusal)));
  await Promise.all([page.waitForRequest(`**${call}`), page.reload()]);
  await softly(skeletons(page).first(), `${screen} shows a skeleton`).toBeVisible();
  await inspect(page, screen, 'loading');

  refuse();
  await softly(button(page, 'Try again').first(), `${screen} offers to try again`).toBeVisible();
  await inspect(page, screen, 'failed');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
}

test.describe.configure({ timeout: 1_200_000 });

test('each screen is accessible and fits when there is nothing to show', async ({ page, owner }) => {
  async function inspectEmpty(screens) {
    for (const [screen] of screens) {
      await open(page, screen);
      await inspect(page, screen, 'empty', PHONE);
    }
  }
  await inspectEmpty(PUBLIC_SCREENS);
  await logInAt(page, '/account/profile', owner.email, PASSWORD);
  await inspectEmpty(LIST_SCREENS);
});

test('each screen has room for long names, shows that it is loading, and says when that fails', async ({
  page,
  owner,
}) => {
  const ids = await fillWithLongNames(owner);
  await logInAt(page, '/account/profile', owner.email, PASSWORD);
  for (const [screen, call] of [...LIST_SCREENS, ...ACCOUNT_SCREENS, ...RECORD_SCREENS]) {
    await open(page, addressOf(screen, ids));
    await inspect(page, screen, 'full', DESKTOP);
    if (call) await inspectOutage(page, screen, call);
  }
});
