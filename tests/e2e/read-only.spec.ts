import { expect } from '@playwright/test';
import { answeredAssessment } from '../support/assessment-documents';
import { chooseFrom, logInAt, test } from '../support/browser';
import { PASSWORD } from '../support/client';
import { draftNotice, queueNotice } from '../support/notices';
import { seed } from '../support/seed';
import { walkScreens } from '../support/walk';

const OWN_PAGES = /^\/account\/(profile|change-password|security|api-tokens)/;
const CHANGES =
  /: (Add|Approve|Archive|Assign|Clear flag|Correct|Create|Delete|Dismiss|Edit|Generate|Import|Mark|New(?! sub-)|Record(?= )|Remove(?! the highlights)|Reply|Reset|Resolve|Restore|Save|Select|Send|Upload(?! queue)|Re-\w+)\b/;
/** Fields are for changing things, apart from those that search, filter or turn the page. */
const HARMLESS = /^(button|submit|link|search|select-one):|^text: (Page|Search)/;

const changesOn = (screens) =>
  [...screens]
    .filter(([screen]) => !OWN_PAGES.test(screen))
    .flatMap(([screen, controls]) =>
      controls
        .filter((control) => CHANGES.test(control) || !HARMLESS.test(control))
        .map((control) => `${screen} ${control}`),
    );

test('a read-only user sees no control that they cannot use, on any screen', async ({ page, owner }) => {
  test.slow();
  const ids = await seed(owner);
  const recipients = [{ entity_id: ids.entity, contact_id: ids.contact }];
  const [draft, sent] = [await draftNotice(owner, recipients), await queueNotice(owner, recipients)];
  await sent.sendAll();
  const assessment = await answeredAssessment(owner);
  await assessment.generate();
  await assessment.call('doc_comments', { function: 'new', comment_data: { comment_text: 'A comment' } });
  const reader = await owner.addColleague('read_only');

  const refused = [];
  page.on('response', (response) => response.status() === 403 && refused.push(response.url()));
  await logInAt(page, '/account/profile', reader.email, PASSWORD);
  const screens = await walkScreens(page, [
    '/account/billing',
    '/upload-que',
    '/dpas/import',
    '/notifications/new',
    '/assessment/create/info',
    '/generate-ropa/edit',
    '/generate-ropa/import',
    '/insights/incidents/new',
    '/search?page=1&txt=processor',
    `/entity/${ids.entity}/ropa`,
    `/entity/${ids.entity}/dpa`,
    `/notifications/drafts/${draft.notification_id}`,
    `/notifications/recipients/${draft.notification_id}`,
    `/notifications/sent/${sent.notification_id}`,
    `/assessment/builder/${assessment.dpia_id}`,
    `/assessment/builder/${assessment.dpia_id}/doc`,
    `/assessment/builder/${ids.assessment}/doc`,
  ]);
  expect([...screens.keys()]).toEqual(
    expect.arrayContaining(['/dashboard', '/entity/:id/contact', '/notifications/que/:id']),
  );
  expect(changesOn(screens)).toEqual([]);
  await page.goto('/notifications/outbox');
  await expect(page.getByText('You do not have permission to access this page.')).toBeVisible();
  expect(refused).toEqual([]);

  // The same look does find them for a user who may make changes.
  await chooseFrom(page, 'Profile menu', 'Logout');
  await page.waitForURL('/login');
  await logInAt(page, '/account/profile', owner.email, PASSWORD);
  const ownersView = await walkScreens(page, ['/account/company-info'], { follow: false });
  expect(changesOn(ownersView)).toEqual(
    expect.arrayContaining(['/account/company-info text: Company name', '/account/company-info submit: Save']),
  );
});
