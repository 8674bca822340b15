import { expect } from '@playwright/test';
import { startAssessment } from '../support/assessments';
import { logInAt, test } from '../support/browser';
import { PASSWORD } from '../support/client';
import { addCustomer } from '../support/notices';

/** Gives the function that lets the requests through. */
async function hold(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

test('a screen that finishes loading after a link has been pressed does not take the user back', async ({
  page,
  owner,
}) => {
  const { dpia_id } = await startAssessment(owner);
  await owner.call('/api/entity/new_entity', { entity_name: 'Example Hosting' });
  await logInAt(page, '/account/profile', owner.email, PASSWORD);
  const screens = [
    [`/assessment/builder/${dpia_id}/questionnaire`, '**/api/dpia/get_all_answers'],
    ['/dpas?page=9&pageIdx=1', '**/api/entity/get_all'],
  ];
  for (const [address, read] of screens) {
    const [releaseRead, releaseCode] = [await hold(page, read), await hold(page, '**/dashboard-page-*.js')];
    await Promise.all([page.waitForRequest(read), page.goto(address)]);
    await page.getByRole('link', { name: 'Dashboard' }).click();
    await Promise.all([page.waitForResponse(read), releaseRead()]);
    await expect(page.locator('main [aria-busy]')).toHaveCount(0);
    releaseCode();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Dashboard');
    await expect(page).toHaveURL('/dashboard');
    await page.unrouteAll();
  }
});

test('a list takes its page, its size and its order from the address, and has no page beyond its last', async ({
  page,
  owner,
}) => {
  for (const name of ['Alder', 'Cedar', 'Birch']) {
    await addCustomer(owner, name, null);
    await owner.call('/api/dpia/new_dpia', { dpia_name: name, dpia_type: 'lia_assessment' });
    await owner.call('/api/notification/setup_new', { notification_name: name });
  }
  await logInAt(page, '/account/profile', owner.email, PASSWORD);
  for (const list of ['/dpas?', '/assessment/list?', '/notifications?type=draft&', '/insights/breach-notification?']) {
    await page.goto(`${list}sortBy=a-z&recordsPerPage=2&page=9`);
    await expect(page.getByText('3 - 3 of 3')).toBeVisible();
    await expect(page.locator('tbody tr')).toHaveText([/Cedar/]);
    await expect(page).toHaveURL(/page=2/);
  }
});
