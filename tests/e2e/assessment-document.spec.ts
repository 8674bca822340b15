import { expect } from '@playwright/test';
import { realisticAssessment } from '../support/answers/complete';
import { answeredAssessment, HIGH } from '../support/assessment-documents';
import { button, chooseFrom, expectAccessible, logInAt, test } from '../support/browser';
import { PASSWORD } from '../support/client';

const SENTENCE = 'Pay slips are kept for six years';

const editorOf = (page) => page.getByRole('textbox', { name: 'Document' });
const expectSaved = (page) => expect(page.getByText('Saved', { exact: true })).toBeVisible();
const dialogOf = (page) => page.getByRole('dialog');

async function open(page, user, { dpia_id }) {
  await logInAt(page, `/assessment/builder/${dpia_id}/doc`, user.email, PASSWORD);
}

async function shortDocument(owner) {
  const assessment = await answeredAssessment(owner);
  await assessment.generate();
  await assessment.save(1, `<h1>Data</h1><p>${SENTENCE}</p><h1>Risks</h1><p>None so far</p>`);
  return assessment;
}

async function typeAfter(page, text, words) {
  await expectSaved(page);
  await editorOf(page).getByText(text).click();
  await page.keyboard.press('End');
  await page.keyboard.type(words);
}

test('two people edit at once, and neither’s words are lost', async ({ page, browser, owner, server }) => {
  const assessment = await shortDocument(owner);
  const other = await (await browser.newContext({ baseURL: server.url })).newPage();
  await open(page, owner, assessment);
  await open(other, await owner.addColleague('user'), assessment);

  // Both type before either has saved, and the colleague's save arrives first.
  const { promise: isLetThrough, resolve: letThrough } = deferred();
  await page.route('**/doc_edit', (route) => isLetThrough.then(() => route.continue()));
  await typeAfter(page, SENTENCE, ', as tax law demands');
  await typeAfter(other, 'None so far', ', but for theft');
  await expectSaved(other);
  letThrough();

  await expect(page.getByRole('alert')).toContainText('saved by Test user, has been loaded');
  await expect(editorOf(page)).toContainText('None so far, but for theft');
  await expectAccessible(page);
  await button(page, 'See your changes').click();
  await expect(dialogOf(page).locator('ins')).toHaveText(', as tax law demands');
  await expectAccessible(page);

  await button(page, 'Merge into the current text').click();
  const both = [`${SENTENCE}, as tax law demands`, 'None so far, but for theft'];
  await expect(editorOf(page).locator('p')).toHaveText(both);
  await expect(page.getByText(/kept as a backup/)).toHaveCount(0);
  await expect(editorOf(other).locator('p')).toHaveText(both, { timeout: 40_000 });

  await button(page, 'Versions').click();
  await button(page, /Generated/).click();
  await button(page, 'Restore this version').click();
  await expect(editorOf(page)).toContainText('Summary and conclusion');
});

function deferred() {
  let resolve;
  return { promise: new Promise((settle) => (resolve = settle)), resolve };
}

test('words survive leaving at once, and a reload while saves fail', async ({ page, owner }) => {
  const assessment = await shortDocument(owner);
  await open(page, owner, assessment);
  await typeAfter(page, 'None so far', ' (checked)');
  await page.getByRole('link', { name: 'Overview' }).click();
  await expect.poll(async () => (await assessment.call('doc_get')).dpia_doc_text).toContain('(checked)');

  await page.getByRole('link', { name: 'Document', exact: true }).click();
  await page.route('**/doc_edit', (route) => route.fulfill({ status: 429, json: { error: 'The server is busy.' } }));
  await typeAfter(page, SENTENCE, ' at most');
  await expect(page.getByRole('alert')).toContainText('Your changes are not saved yet');
  page.on('dialog', (dialog) => dialog.accept());
  await page.goto('about:blank');
  await page.unroute('**/doc_edit');
  await page.goBack();
  await expect(editorOf(page)).toContainText(`${SENTENCE} at most`);
  expect((await assessment.call('doc_get')).dpia_doc_text).toContain(`${SENTENCE} at most`);
});

test('a comment follows its text, and stays when the text goes', async ({ page, owner }) => {
  await open(page, owner, await shortDocument(owner));
  await typeAfter(page, SENTENCE, '');
  for (const _ of 'six years') await page.keyboard.press('Shift+ArrowLeft');
  await button(page, 'Comment').click();
  await page.getByLabel('Your comment').fill('Why so long?');
  await button(page, 'Add comment').click();
  const mark = editorOf(page).locator('mark');
  await expect(mark).toHaveText('six years');

  await typeAfter(page, 'Data', ' and its retention');
  await expectSaved(page);
  await page.reload();
  await mark.click();
  await button(page, 'Reply').click();
  await page.getByLabel('Your reply').fill('Tax law');
  await button(page, 'Send').click();
  const thread = page.getByRole('list', { name: 'Conversations' });
  await expect(button(page, 'Reply')).toBeVisible();
  await expectAccessible(page);

  await typeAfter(page, 'Pay slips', '');
  for (const _ of 'six years') await page.keyboard.press('Backspace');
  await expect(thread).toContainText(/six years\s*No longer tied to the text.*Why so long\?.*Tax law/);
  await page.keyboard.press('Control+z');
  await expect(mark).toHaveText('six years');
  await button(page, 'Resolve').click();
  await expect(mark).toHaveCount(0);
  await button(page, 'Show 1 resolved').click();

  await page.route('**/doc_get', (route) => route.fulfill({ status: 429, json: { error: 'The server is busy.' } }));
  await button(page, 'Reopen').click();
  await expect(page.getByText('Error getting comments - Status code !== 200. The server is busy.')).toBeVisible();
});

test('a paste from Word, a link and a table keep to the content security policy', async ({ page, owner }) => {
  const assessment = await shortDocument(owner);
  await open(page, owner, assessment);
  await typeAfter(page, 'None so far', '\n');
  const item = (text) =>
    `<p class=MsoListParagraph style='mso-list:l0 level1 lfo1'><span style='mso-list:Ignore'>·</span>${text}</p>`;
  await editorOf(page).evaluate(
    (element, html) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/html', html);
      element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    `<style>p{color:red}</style>${item('<b style="color:red">Loss</b>')}${item('Theft ')}`,
  );
  await button(page, 'Link').click();
  await page.getByLabel('Web or email address').fill('example.org');
  await button(page, 'Save link').click();
  await typeAfter(page, SENTENCE, '\n');
  await chooseFrom(page, 'Table', 'Insert a table');
  await expect(editorOf(page)).toBeFocused();
  await page.keyboard.type('Level');
  await chooseFrom(page, 'Table', 'Shade as high risk');
  await expectSaved(page);

  const { dpia_doc_text } = await assessment.call('doc_get');
  expect(dpia_doc_text).toMatch(
    /<ul><li><p><strong>Loss<\/strong><\/p><\/li><li><p>Theft ?<a href="https:\/\/example.org">/,
  );
  expect(dpia_doc_text).toMatch(/<th data-tone="bad"><p>Level/);
});

test('a DPIA is written, advised on, approved and exported, on a phone', async ({ page, owner }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const assessment = await answeredAssessment(owner, { isFull: true, residual: HIGH });
  await open(page, owner, assessment);
  await button(page, 'Create the document').click();
  await expect(page.getByText('DRAFT', { exact: true })).toBeVisible();
  await expect(editorOf(page).locator('td[data-tone="bad"]').first()).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Sign-off' }).click();
  await button(page, 'Record advice').click();
  await page.getByLabel('The processing can go ahead with changes').check();
  await page.getByLabel('Given by').fill('Test Officer');
  await page.getByLabel('Advice', { exact: true }).fill('Shorten the retention.');
  await button(dialogOf(page), 'Record advice').click();
  await expect(button(page, 'Record new advice')).toBeVisible();
  await expect(button(page, 'Approve')).toHaveCount(0);
  await button(page, 'Record consultation').click();
  await page.getByLabel('Supervisory authority').fill('Example Authority');
  await page.getByLabel('Consulted on').fill('2024-03-01');
  await page.getByLabel('What it answered').fill('No objection.');
  await button(dialogOf(page), 'Record consultation').click();
  await button(page, 'Approve').click();
  await button(dialogOf(page), 'Approve').click();
  await expect(page.getByText('Approved', { exact: true })).toBeVisible();
  await expect(editorOf(page)).toHaveAttribute('contenteditable', 'false');

  // The button that had the focus has gone.
  await expect(page.locator('main :focus')).toHaveCount(1);

  await button(page, 'Record a review').click();
  await page.getByLabel('What you checked').fill('Nothing has changed.');
  await expectAccessible(page);
  await button(page, 'It still holds').click();
  await expect(page.getByRole('tabpanel').getByText('Nothing has changed.')).toBeVisible();

  const download = page.waitForEvent('download');
  await chooseFrom(page, 'Export', 'PDF');
  expect((await download).suggestedFilename()).toBe('Payroll DPIA.pdf');

  await assessment.call('answer_question', { item_id: 'activity_name', answer: 'Pensions' });
  await page.reload();
  await expect(page.getByText('Out of date.')).toBeVisible();
  await button(page, 'Start a new draft').click();
  await button(page, 'Regenerate').click();
  await button(dialogOf(page), 'Regenerate').click();
  await expect(editorOf(page)).toContainText('Pensions');
  await expect(page.getByText('DRAFT', { exact: true })).toBeVisible();
});

test('a DPO’s advice and comments outlive what colleagues do meanwhile', async ({ page, owner }) => {
  // It waits twice for the look that finds a colleague's change.
  test.slow();
  const assessment = await realisticAssessment(owner, 'dpia_controller_processor');
  const call = (name, input = {}) => owner.call(`/api/dpia/${name}`, { dpia_id: assessment.dpia_id, ...input });
  const edit = async (words) => {
    const { doc_version_id, dpia_doc_text } = await call('doc_get');
    await call('doc_edit', { doc_version_id, update_data: { dpia_doc_text: `${dpia_doc_text}<p>${words}</p>` } });
  };
  await open(page, owner, assessment);
  await button(page, 'Create the document').click();
  await page.getByRole('tab', { name: 'Sign-off' }).click();
  await button(page, 'Record advice').click();
  await expect(page.getByLabel('Advice', { exact: true })).toHaveValue(/once masking has been tested/);
  await page.getByLabel('The processing should not go ahead').check();
  await page.getByLabel('Given by').fill('Test Officer');
  await edit(SENTENCE);
  await button(dialogOf(page), 'Record advice').click();
  await expect(dialogOf(page)).toContainText('The document has changed since you read it');
  await button(page, 'Cancel').click();
  await expect(editorOf(page)).toContainText(SENTENCE);
  await button(page, 'Record advice').click();
  await expect(page.getByLabel('Given by')).toHaveValue('Test Officer');
  await button(dialogOf(page), 'Record advice').click();
  await expect(button(page, 'Record new advice')).toBeVisible();

  await typeAfter(page, SENTENCE, '');
  await page.keyboard.press('Shift+Home');
  await button(page, 'Comment').click();
  await page.getByLabel('Your comment').fill('Why so long?');
  await button(page, 'Add comment').click();
  await expect.poll(async () => (await call('doc_get')).doc_version_id).toBe(3);
  expect((await call('doc_get_sign_off')).advice.is_edited_since).toBe(false);

  await button(page, 'Reply').click();
  await page.getByLabel('Your reply').fill('Tax law');
  const [{ uid: conversation_id }] = (await call('doc_get')).conversations;
  await call('doc_comments', { function: 'resolve', comment_data: { conversation_id } });
  await edit('And no longer');
  await expect(button(page, 'Show 1 resolved')).toBeVisible({ timeout: 40_000 });
  await expect(page.getByLabel('Your reply')).toHaveValue('Tax law');
  await button(page, 'Send').click();
  await expect(page.getByRole('tab', { name: 'Comments (1)' })).toBeVisible();

  await page.getByRole('tab', { name: 'Sign-off' }).click();
  await button(page, 'Approve').click();
  await expect(dialogOf(page)).toContainText(/advised against.+edited since the DPO.+1 comment is not resolved/);
  await expectAccessible(page);
  await button(page, 'Cancel').click();

  await typeAfter(page, 'And no longer', '');
  await page.keyboard.press('Shift+Home');
  await button(page, 'Comment').click();
  await page.getByLabel('Your comment').fill('Than what?');
  await call('doc_approve', { doc_version_id: 4, approval: { review_date: '2999-01-01', reasons: 'Weighed.' } });
  await expect(page.locator('.tiptap')).toHaveAttribute('contenteditable', 'false', { timeout: 40_000 });
  await button(page, 'Add comment').click();
  await expect(page.getByRole('list', { name: 'Conversations' })).toContainText('Than what?');
  await expect(page.getByText('Approved', { exact: true })).toBeVisible();

  await page.route('**/doc_edit', (route) => route.fulfill({ status: 429, json: { error: 'The server is busy.' } }));
  await button(page, 'Start a new draft').click();
  await typeAfter(page, 'And no longer', ' than that');
  await expect(page.getByText('DRAFT', { exact: true })).toBeVisible();
});

test('a read-only user reads and exports, and is offered nothing else', async ({ page, owner }) => {
  const assessment = await shortDocument(owner);
  await assessment.call('doc_comments', { function: 'new', comment_data: { comment_text: 'Why?', quote: SENTENCE } });
  await open(page, await owner.addColleague('read_only'), assessment);
  await expect(editorOf(page).locator('mark')).toHaveText(SENTENCE);
  await expect(editorOf(page)).toHaveAttribute('contenteditable', 'false');
  const buttons = page.getByRole('main').locator('button:not([role=tab])');
  await expect(buttons).toHaveText(['Versions', 'Export', 'Data', 'Risks', SENTENCE]);
  await expectAccessible(page);
});
