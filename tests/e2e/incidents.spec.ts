import { expect } from '@playwright/test';
import { test as base, button, chooseFrom, expectAccessible, logInAt } from '../support/browser';
import { PASSWORD } from '../support/client';
import { addCustomerPromised } from '../support/incidents';
import { tabTo } from '../support/keyboard';
import { withMailServer } from '../support/mail-fixture';
import { addCustomer, queueNotice } from '../support/notices';

const test = withMailServer(base);
test.use({ timezoneId: 'Pacific/Auckland' });

const inDialog = (page, name) => button(page.getByRole('dialog'), name).click();
const link = (page, name) => page.getByRole('link', { name, exact: true });
const row = (page, table, name) => page.getByRole('table', { name: table }).getByRole('row').filter({ hasText: name });

test('a breach goes from login to the first notice sent, and on to a closed record', async ({ page, owner, mail }) => {
  test.slow();
  await addCustomerPromised(owner, 'Alder', 'within 24 hours of becoming aware of it');
  await addCustomerPromised(owner, 'Birch', 'without undue delay');
  await addCustomer(owner, 'Cedar <b>& Sons</b>', null);
  await owner.call('/api/entity/new_entity', { entity_name: 'Unreviewed' });
  await logInAt(page, '/login', owner.email, PASSWORD);
  await link(page, 'Breach response').click();
  await link(page, 'Contact list').click();
  await expect(page.getByText('1 entity has no role')).toBeVisible();
  await expect(row(page, 'Customers', 'Alder')).toContainText('within 24 hours of becoming aware of it');
  await expectAccessible(page);

  await link(page, 'Record an incident').click();
  await page.getByLabel('What happened').fill('A false alarm');
  await link(page, 'Incidents').click();
  await inDialog(page, 'Discard changes');
  await expect(page.getByRole('heading', { name: 'No incidents' })).toBeVisible();
  await link(page, 'Record an incident').click();
  await expect(page.getByLabel('Time zone')).toHaveValue('Pacific/Auckland');
  await expectAccessible(page);
  await expect(page.getByLabel('What happened')).toHaveValue('');
  await page.getByLabel('Yes, under the EU GDPR').check();
  await page.getByLabel('What happened').fill('A backup was left readable');
  await expectAccessible(page);
  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  await expect(page.getByLabel('What happened')).toHaveValue('A backup was left readable');
  await button(page, 'Show the deadlines').click();

  await expect(row(page, 'Customers', 'Birch')).toContainText('Notify now');
  await expect(row(page, 'Customers', 'Alder')).toContainText(/23 h 5\d min leftDue .* GMT\+1[23]/);
  await expect(row(page, 'Customers', 'Cedar <b>& Sons</b>')).toContainText('No email address');
  await expect(row(page, 'Authorities', 'EU supervisory')).toContainText(/71 h 5\d min left/);
  const clock = page.getByRole('timer').first();
  await expect(clock).not.toHaveText(await clock.innerText());
  await expectAccessible(page);

  await link(page, 'Dashboard').click();
  const dueNow = page.getByRole('list', { name: 'Due soon' }).getByRole('link', { name: /2 customers to tell now/ });
  await expect(dueNow).toContainText('Due now');
  await dueNow.click();

  await button(page, 'Draft the notice').click();
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('A backup was left readable');
  await link(page, 'Continue').click();
  await button(page, 'Create queue').click();
  await button(page, 'Send all').click();
  await inDialog(page, 'Send');
  await expect(page.getByText('2 accepted')).toBeVisible();
  expect(mail.to('alder@example.com')[0].text).toContain('A backup was left readable');
  await link(page, 'Incident').click();
  await expect(row(page, 'Customers', 'Alder')).toContainText(/Told.*Breach notice to alder@example.com/);

  await chooseFrom(page, 'Record for Cedar <b>& Sons</b>', 'Told by other means');
  await page.getByLabel('How, and to whom').fill('By phone, to their DPO');
  await expectAccessible(page);
  await inDialog(page, 'Record');
  await expect(row(page, 'Customers', 'Cedar')).toContainText('By phone, to their DPO');
  for (const party of ['EU supervisory authority', 'People affected, EU']) {
    await chooseFrom(page, `Record for ${party}`, 'Decided not to notify');
    await page.getByLabel('Reason').fill('Our own part was encrypted');
    await inDialog(page, 'Record');
    await expect(row(page, 'Authorities', party)).toContainText('Our own part was encrypted');
  }
  await page.setViewportSize({ width: 390, height: 800 });
  await expectAccessible(page);
  await button(page, 'Close incident').click();
  await expect(page.getByRole('dialog')).toContainText('fill in “Effects and likely consequences”');
  await inDialog(page, 'Close');

  await link(page, 'Record').click();
  await page.getByLabel('Effects and likely consequences').fill('Phishing');
  await page.getByLabel('What we have done').fill('Closed the bucket');
  await expectAccessible(page);
  const incident_id = page.url().split('/').at(-2);
  await owner.call('/api/incident/edit', {
    incident_id,
    update_data: { measures_taken: 'Changed the keys', next_update: 'At noon' },
  });
  await page.reload();
  await expect(page.getByText('This is what you had typed')).toBeVisible();
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('Changed the keys');
  await button(page, 'Save').click();
  await expect(page.getByText('Record saved')).toBeVisible();
  await expect(page.getByLabel('Our next update')).toHaveValue('At noon');
  await expect(page.getByLabel('What we have done')).toHaveValue('Closed the bucket');

  await button(page, 'Close incident').click();
  await expect(page.getByRole('dialog')).toContainText('may need to be told: Unreviewed');
  await inDialog(page, 'Close incident');
  await expect(page.getByLabel('What we have done')).toBeDisabled();
  const [download] = await Promise.all([page.waitForEvent('download'), chooseFrom(page, 'Print or export', 'PDF')]);
  expect(download.suggestedFilename()).toMatch(/^Breach record - Incident of .*\.pdf$/);
  await link(page, 'History').click();
  await expect(page.getByRole('list', { name: 'History' })).toContainText(/closed the incident.*Closed the bucket/);
  await link(page, 'Incidents').click();
  await expect(row(page, 'Incidents', 'Incident of')).toContainText('3 told, 2 not notified Closed');
  await expectAccessible(page);
});

test('a breach is recorded, told and copied into its record by keyboard alone', async ({ page, owner, mail }) => {
  await addCustomer(owner, 'Alder', 'alder@example.com');
  await logInAt(page, '/dashboard', owner.email, PASSWORD);
  async function press(...controls) {
    for (const control of controls) await tabTo(page, control).then(() => page.keyboard.press('Enter'));
  }
  await press(
    link(page, 'Breach response'),
    link(page, 'Record an incident'),
    button(page, 'Show the deadlines'),
    button(page, 'Draft the notice'),
  );
  await tabTo(page, page.getByLabel('Likely consequences'));
  await page.keyboard.press('Control+A');
  await page.keyboard.type('Phishing');
  await press(button(page, 'Save draft'));
  await expect(page.getByText('Draft saved')).toBeVisible();
  await press(link(page, 'Continue'));
  await expect(row(page, 'Recipients', 'Alder')).toBeVisible();
  await press(button(page, 'Create queue'), button(page, 'Send all'), button(page.getByRole('dialog'), 'Send'));
  await expect(row(page, 'Sent emails', 'Alder')).toContainText('Accepted');
  expect(mail.received[0].text).toContain('Likely consequences: Phishing');

  await press(link(page, 'Incident'), link(page, 'Record'), button(page, 'Copy from the notice'));
  await expect(page.getByLabel('Effects and likely consequences')).toBeFocused();
  await expect(page.getByLabel('Effects and likely consequences')).toHaveValue('Phishing');
});

test('a breach notice written under Notifications and the incident warn of each other', async ({ page, owner }) => {
  const notice = await queueNotice(owner, [await addCustomer(owner, 'Oak', 'oak@example.com')], {
    notification_category: 'breach',
  });
  await addCustomer(owner, 'Pine', 'pine@example.com');
  await owner.call('/api/incident/new', { aware_at: new Date().toISOString(), time_zone: 'UTC', affected: 'all' });
  await logInAt(page, `/notifications/que/${notice.notification_id}`, owner.email, PASSWORD);
  await page.getByRole('link', { name: /^Incident of/ }).click();
  await expect(page.getByText('A breach notice was queued for 1 customer')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Count it for this incident').click();
  await expect(link(page, 'Open the queue')).toBeVisible();
  await expect(button(page, 'Draft the notice')).toBeVisible();
  await button(page, 'Do not count it').click();
  await expect(link(page, 'Open the queue')).toBeHidden();
});
