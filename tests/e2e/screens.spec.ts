import { join } from 'node:path';
import { expect } from '@playwright/test';
import { accessibilityFaults, button, logInAt, test, widthFaults } from '../support/browser';
import { PASSWORD } from '../support/client';
import { fillWithLongNames } from '../support/long-names';
import { ACCOUNT_SCREENS, LIST_SCREENS, PUBLIC_SCREENS, RECORD_SCREENS } from '../support/screens';

const [PHONE, DESKTOP] = [390, 1440];
const CALLS = /\/(api|auth)\/(?!user\/|file\/)/;
const pathOf = (request) => new URL(request.url()).pathname;
const skeletons = (page) => page.locator('[aria-busy=true]');

/** Its faults are soft, so that one run lists those of every screen. */
async function inspect(page, screen, state, axeAt) {
  const faults = /^.+ · Proviso$/.test(await page.title()) ? [] : ['no title'];
  for (const width of [PHONE, DESKTOP]) {
    await page.setViewportSize({ width, height: 900 });
    const found = [...(await widthFaults(page)), ...(width === axeAt ? await accessibilityFaults(page) : [])];
    faults.push(...found.map((fault) => `at ${width} px: ${fault}`));
    const file = `${screen.replaceAll(/\W+/g, '-').slice(1)}.${state}.${width}.png`;
    if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, file), fullPage: true });
  }
  expect.soft(faults, `${screen}, ${state}`).toEqual([]);
}

/** Gives the calls that the screen made. */
async function open(page, address) {
  const calls = [];
  const note = (request) => CALLS.test(request.url()) && calls.push(pathOf(request));
  page.on('request', note);
  await page.goto(address);
  await page.locator('h1').first().waitFor();
  await expect(skeletons(page)).toHaveCount(0);
  page.off('request', note);
  return calls;
}

/** Holds these calls up, and then refuses them. */
async function inspectOutage(page, screen, calls) {
  let resolve;
  const inspected = new Promise((settle) => (resolve = settle));
  await page.route(
    ({ pathname }) => calls.includes(pathname),
    (route) =>
      inspected.then(() => route.fulfill({ status: 400, json: { status: 'error', error: 'It was refused.' } })),
  );
  await Promise.all([page.waitForRequest((request) => calls.includes(pathOf(request))), page.reload()]);
  await expect.soft(skeletons(page).first(), `${screen} shows a skeleton`).toBeVisible();
  await inspect(page, screen, 'loading');

  resolve();
  await expect.soft(button(page, 'Try again').first(), `${screen} offers to try again`).toBeVisible();
  await inspect(page, screen, 'failed');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
}

test.describe.configure({ timeout: 1_200_000 });

test('each screen is accessible and fits when there is nothing to show', async ({ page, owner }) => {
  for (const screen of [...PUBLIC_SCREENS, ...LIST_SCREENS]) {
    if (screen === LIST_SCREENS[0]) await logInAt(page, '/account/profile', owner.email, PASSWORD);
    await open(page, screen);
    await inspect(page, screen, 'empty', PHONE);
  }
});

test('each screen has room for long names, shows that it is loading, and says when that fails', async ({
  page,
  owner,
}) => {
  const ids = await fillWithLongNames(owner);
  await logInAt(page, '/account/profile', owner.email, PASSWORD);
  const tried = new Set();
  for (const screen of [...LIST_SCREENS, ...ACCOUNT_SCREENS, ...RECORD_SCREENS]) {
    const calls = await open(
      page,
      screen.replace(/\{(\w+)\}/, (_, kind) => ids[kind]),
    );
    await inspect(page, screen, 'full', DESKTOP);
    // A tab shares its first calls with the one before, and their failure would hide that of its own.
    const own = calls.filter((call) => !tried.has(call));
    if (own.length > 0) await inspectOutage(page, screen, own);
    for (const call of own) tried.add(call);
  }
});
