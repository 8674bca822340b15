import { expect } from '@playwright/test';
import { test as base, button, chooseFrom, expectAccessible, logInAt } from '../support/browser';
import { PASSWORD } from '../support/client';
import { withMailServer } from '../support/mail-fixture';
import { buttonsIn, smtpError } from '../support/mail-server';
import { addCustomer, addCustomerWithTerms, addCustomers, queueNotice } from '../support/notices';

const test = withMailServer(base);

const inDialog = (page, name) => button(page.getByRole('dialog'), name).click();
const row = (page, table, name) => page.getByRole('table', { name: table }).getByRole('row').filter({ hasText: name });

test('a new sub-processor goes from a draft to a customer’s objection, which is settled', async ({
  page,
  browser,
  owner,
  mail,
}) => {
  test.slow();
  await addCustomerWithTerms(owner, 'Alder', 'prior_notification_new_subprocessor', 30);
  await addCustomerWithTerms(owner, 'Birch', 'prior_permission_new_subprocessor', 5);
  await addCustomer(owner, 'Cedar <b>& Sons</b>', null);
  const vendor = await owner.call('/api/entity/new_entity', { entity_name: 'Helpdesk Oy', user_role: 'Controller' });
  await owner.call('/api/entity/contacts/new', { ...vendor, email: 'dpo@helpdesk.example' });
  await logInAt(page, '/notifications?type=queue', owner.email, PASSWORD);
  await button(page, 'Test the connection').click();
  await expect(page.getByText('The mail server answered')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'New notification' }).click();
  await page.getByLabel('Name').fill('Ticketing');
  await page.getByLabel('Category').selectOption('New sub-processor');
  await button(page, 'Create draft').click();
  const preview = page.getByRole('region', { name: 'Preview' });
  await page.getByLabel('Sub-processor address').fill('Typed first');
  await page.getByLabel('Fill in from a vendor').fill('help');
  await page.getByRole('option', { name: /Helpdesk/ }).click();
  await expect(preview).toContainText(/Typed first.*dpo@helpdesk.example/);
  await expect(preview).toContainText('a new sub-processor: Helpdesk Oy');
  await page.getByLabel('Intended start').fill(new Date(Date.now() + 20 * 86_400_000).toISOString().slice(0, 10));
  for (const label of ['Task', 'Personal data', 'Locations'])
    await page.getByLabel(label, { exact: true }).fill('Helsinki');
  await page.getByRole('textbox', { name: 'Message' }).press('Control+End');
  await page.keyboard.type(' for ');
  await chooseFrom(page, 'Insert field', 'Their company');
  await expect(preview).toContainText('Example Retail for Sample Customer Ltd');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Continue' }).click();
  await inDialog(page, 'Keep editing');
  await button(page, 'Save draft').click();
  await expect(page.getByText('Draft saved')).toBeVisible();
  await page.getByRole('link', { name: 'Continue' }).click();
  await button(page, 'Add lists').click();
  await expect(page.getByRole('checkbox', { name: /must consent/ })).toBeChecked();
  await inDialog(page, 'Add');
  await expect(page.getByText('1 entity has no email address.')).toBeVisible();
  await expect(row(page, 'Recipients', 'Cedar <b>& Sons</b>')).toContainText('No email');
  await expectAccessible(page);

  await button(page, 'Create queue').click();
  await expect(page.getByRole('heading', { name: 'Nothing has been sent yet' })).toBeVisible();
  await expect(page.getByText('1 customer would be told too late.')).toBeVisible();
  await expect(button(page, 'Send this one')).toBeDisabled();
  await expectAccessible(page);
  await button(page, 'Fill in the blanks').click();
  await page.getByLabel('Transfer safeguard').fill('None needed');
  await inDialog(page, 'Save');
  await expect(button(page, 'Send this one')).toBeEnabled();
  expect(mail.received).toEqual([]);
  await button(page, 'Send all').click();
  await expect(page.getByRole('dialog')).toContainText('Alder would be told too late');
  await inDialog(page, 'Send');
  await expect(page.getByText('2 accepted')).toBeVisible();
  await chooseFrom(page, 'More for Cedar <b>& Sons</b>', 'Record as served another way');
  await inDialog(page, 'Record');
  await expect(page).toHaveURL(/notifications\/sent\//);

  const phone = await (await browser.newContext({ viewport: { width: 390, height: 800 } })).newPage();
  await phone.goto(buttonsIn(mail.to('birch@example.com')[0])['I object']);
  await phone.getByLabel('Reason (optional)').fill('Not outside Germany');
  await expectAccessible(phone);
  await page.reload();
  await expect(row(page, 'Sent emails', 'Birch')).toContainText('Waiting');
  await button(phone, 'I object').click();
  await expect(phone.getByText(/Your objection was recorded/)).toBeVisible();

  await page.reload();
  await expect(row(page, 'Sent emails', 'Birch')).toContainText(/Objected.*Not outside Germany/);
  await expect(row(page, 'Clearance', 'Birch')).toContainText('BlockingHas objected');
  await expect(page.getByRole('heading', { name: 'No lawful date yet' })).toBeVisible();
  await expectAccessible(page);
  await page.setViewportSize({ width: 390, height: 800 });
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export evidence').click()]);
  expect(download.suggestedFilename()).toBe('Evidence - Ticketing.xlsx');
  await button(page, 'Settle the objection of Birch').click();
  await page.getByLabel('will get none of their data').check();
  await page.getByLabel('What was agreed').fill('They stay in Frankfurt');
  await expectAccessible(page);
  await inDialog(page, 'Record');
  await expect(row(page, 'Clearance', 'Birch')).toContainText(/They stay in Frankfurt.*Cleared/);
  await row(page, 'Sent emails', 'Birch').getByRole('link').click();
  await expect(page.getByRole('list', { name: 'History' })).toContainText(
    'birch@example.com objected to the notification',
  );
});

test('a vendor that is marked as a sub-processor leads to a draft with its facts', async ({ page, owner }) => {
  const { entity_id } = await owner.call('/api/entity/new_entity', {
    entity_name: 'Helpdesk Oy',
    user_role: 'Controller',
  });
  await owner.call('/api/entity/contacts/new', { entity_id, email: 'dpo@helpdesk.example' });
  await logInAt(page, `/entity/${entity_id}/info`, owner.email, PASSWORD);
  await page.getByRole('checkbox', { name: /^Sub-processor/ }).check();
  await button(page, 'Save').click();
  await page.getByRole('link', { name: 'Notify customers' }).click();
  await button(page, 'Create draft').click();
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText(
    /sub-processor: Helpdesk Oy.*dpo@helpdesk.example/,
  );
});

test('customers with unknown terms get them in one dialog, except one who is unticked', async ({ page, owner }) => {
  for (const name of ['Alder', 'Birch', 'Cedar']) await addCustomer(owner, name, `${name}@example.com`);
  const { notification_id } = await queueNotice(owner, ['all_customers'], {
    notification_category: 'new_subprocessor',
  });
  await logInAt(page, `/notifications/que/${notification_id}`, owner.email, PASSWORD);
  await button(page, 'Set their terms').click();
  await page.getByRole('textbox', { name: 'Notice period' }).fill('30');
  await page.getByLabel('Where these terms stand').fill('Our standard terms, clause 8');
  await page.getByRole('dialog').getByLabel('Birch').uncheck();
  await expectAccessible(page);
  await inDialog(page, 'Save');
  await expect(page.getByText('1 customer with unknown terms.')).toBeVisible();
  const { entities } = await owner.call('/api/notification/get_go_live', { notification_id });
  expect(entities.map(({ terms }) => terms.notice?.amount)).toEqual([30, undefined, 30]);
});

test('the queue follows the mail server as it accepts, refuses and falls silent', async ({ page, owner, mail }) => {
  const [refused, cutOff] = await addCustomers(owner, 20);
  const { notification_id } = await queueNotice(owner, ['entity_main']);
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  mail.onRecipient = (address) => address === refused && Promise.reject(smtpError(550, 'No such user'));
  mail.onMail = ({ rcpt }) =>
    rcpt.includes(cutOff) ? Promise.reject(smtpError(421, 'Bye')) : mail.received.length > 10 && opened;

  await logInAt(page, `/notifications/que/${notification_id}`, owner.email, PASSWORD);
  await button(page, 'Send all').click();
  await button(page.getByRole('dialog'), 'Send').dblclick();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(page.getByText('3 sending', { exact: true })).toBeVisible();
  open();
  await expect(page.getByRole('heading', { name: 'Some emails need you' })).toBeVisible();
  await expect(page.getByText('18 accepted 1 failed 1 unknown')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Queue' }).getByRole('button')).toHaveText([
    'Customer 0 Failed',
    'Customer 1 Unknown',
  ]);
  expect(mail.received).toHaveLength(19);

  await button(page, /^Customer 1/).click();
  await page.setViewportSize({ width: 390, height: 800 });
  await expectAccessible(page);
  await button(page, 'It arrived').click();
  await inDialog(page, 'It arrived');
  await expect(page.getByRole('region', { name: 'Selected message' })).toContainText('550 No such user');
  await chooseFrom(page, 'More for Customer 0', 'Remove from the queue');
  await inDialog(page, 'Remove');
  await expect(page).toHaveURL('/notifications?type=queue&page=1');
  await page.getByRole('link', { name: /^Sent/ }).click();
  await expect(row(page, 'Notifications', 'A notice')).toContainText('19 accepted');
});

test('a breach notice goes with what is known, and again to another address after a bounce', async ({
  page,
  owner,
  mail,
}) => {
  await addCustomer(owner, 'Alder', null);
  await logInAt(page, '/notifications/new?category=breach', owner.email, PASSWORD);
  await page.getByLabel('Name').fill('Lost backup');
  await button(page, 'Create draft').click();
  await page.getByLabel('What happened').fill('A backup of {{entity_name}} was copied.');
  await button(page, /^Mark the rest/).click();
  await button(page, 'Save draft').click();
  await expect(page.getByText('Draft saved')).toBeVisible();
  await page.getByRole('link', { name: 'Continue' }).click();
  await button(page, 'Add lists').click();
  await inDialog(page, 'Add');
  await button(page, 'Choose a contact at Alder').click();
  await page.getByLabel('Email address').fill('gone@alder.example');
  await expectAccessible(page);
  await inDialog(page, 'Save and add');
  await expect(row(page, 'Recipients', 'Alder')).toContainText('gone@alder.example');
  await button(page, 'Create queue').click();
  await button(page, 'Send all').click();
  await inDialog(page, 'Send');
  await expect(row(page, 'Sent emails', 'Alder')).toContainText('Accepted by mail server');

  await chooseFrom(page, 'More for Alder', 'Record a bounce');
  await inDialog(page, 'Record the bounce');
  await expect(row(page, 'Sent emails', 'Alder')).toContainText('Bounced');
  await chooseFrom(page, 'More for Alder', 'Queue it for another address');
  await page.getByLabel('Email address').fill('ann@alder.example');
  await inDialog(page, 'Add recipient');
  await page.getByRole('link', { name: 'in the queue' }).click();
  await button(page, 'Send all').click();
  await inDialog(page, 'Send');
  await row(page, 'Sent emails', 'ann@alder.example').getByRole('link').click();
  await expect(page.getByRole('list', { name: 'Notices sent' })).toContainText(/Bounced.*ann@alder.example.*Waiting/);
  await expectAccessible(page);
  expect(mail.received.map(({ rcpt }) => rcpt)).toEqual([['gone@alder.example'], ['ann@alder.example']]);
  expect(mail.received[1].text).toContain('A backup of Alder was copied.\n- When we discovered it: Not yet known');
});

base(
  'without a mail server a notice is shown as not delivered, and a reader can change nothing',
  async ({ page, owner }) => {
    const notice = await queueNotice(owner, [await addCustomer(owner, 'Alder', 'ann@alder.example')]);
    await notice.sendAll();
    await logInAt(page, '/notifications?type=sent', owner.email, PASSWORD);
    await expect(row(page, 'Notifications', 'A notice')).toContainText('1 not delivered');
    await page.getByRole('link', { name: 'outbox' }).click();
    await button(page, /^Read the email/).click();
    await expect(page.getByRole('dialog')).toContainText('Dear Privacy Team');
    await expectAccessible(page);
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download .eml').click()]);
    expect(download.suggestedFilename()).toMatch(/\.eml$/);

    await page.evaluate(() => localStorage.clear());
    const reader = await owner.addColleague('read_only');
    await logInAt(page, `/notifications/sent/${notice.notification_id}`, reader.email, PASSWORD);
    await expect(page.getByRole('main').getByRole('button')).toHaveText(['Export evidence', 'View']);
  },
);
