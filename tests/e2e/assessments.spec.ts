import { expect } from '@playwright/test';
import { startAssessment } from '../support/assessments';
import { button, expectAccessible, logInAt, test } from '../support/browser';
import { PASSWORD } from '../support/client';
import { addressOf, answerByKeyboard, expectSaved, openQuestion } from '../support/questionnaire-page';

const link = (page, name) => page.getByRole('link', { name }).first();

async function create(page, name, type) {
  await link(page, 'New assessment').click();
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByRole('radio', { name: type }).check();
}

async function answerAll(page) {
  await link(page, 'Continue').click();
  await link(page, 'Start the questionnaire').click();
  const kinds = new Set();
  for (let asked; (asked = await answerByKeyboard(page));) kinds.add(asked.kind);
  await expectSaved(page);
  return kinds;
}

test('a DPIA is created and answered to its end by keyboard, and warns of Article 36', async ({ page, owner }) => {
  test.slow();
  await logInAt(page, '/assessment', owner.email, PASSWORD);
  await create(page, 'Payroll', /DPIA with one vendor/);
  await button(page, 'Continue').click();
  await expect(page.getByRole('alert')).toContainText('Please fill in all the fields');
  await button(page, 'Add a new entity').click();
  await page.getByRole('dialog').getByLabel('Name').fill('Vendor One');
  await button(page, 'Add').click();
  await expect(page.getByLabel('Vendor', { exact: true })).toHaveValue('Vendor One');
  await expectAccessible(page);
  await button(page, 'Continue').click();

  expect((await answerAll(page)).size).toBe(9);
  await expect(page.getByText(/consult your supervisory authority/)).toBeVisible();
  await expectAccessible(page);
  await link(page, 'Overview').click();
  await expect(page.getByRole('table', { name: 'After measures' })).toContainText('On Question');
  await expectAccessible(page);

  await link(page, 'Assessments').click();
  await expect(page.getByRole('row', { name: /Payroll/ })).toContainText(/(\d\d+) of \1 answered\s*High risk/);
  await expectAccessible(page);

  const [{ entityId }] = (await owner.call('/api/dpia/get_list_of_dpias')).list_of_dpias;
  await page.goto(`/entity/${entityId}/info`);
  await expect(page.getByRole('region', { name: 'Assessments' })).toContainText(/Payroll.+No document yet/);
  await link(page, 'New assessment').click();
  await expect(page.getByLabel('Vendor', { exact: true })).toHaveValue('Vendor One');
});

test('an LIA needs no entity, and is answered to its end on a phone', async ({ page, owner }) => {
  test.slow();
  await page.setViewportSize({ width: 390, height: 800 });
  await owner.call('/api/entity/new_entity', { entity_name: 'Vendor One' });
  await logInAt(page, '/assessment/list', owner.email, PASSWORD);
  await create(page, 'Fraud checks', /Legitimate interests/);
  await button(page, 'Continue').click();
  await answerAll(page);
  await expectAccessible(page);
  const [{ entityId, progress }] = (await owner.call('/api/dpia/get_list_of_dpias')).list_of_dpias;
  expect([entityId, progress.answered]).toEqual([null, progress.total]);
  expect(progress.total).toBeGreaterThan(20);
});

const fill = (role, text) => (form) => form.getByRole(role).last().fill(text);
const search = (text) => async (form) => {
  await form.getByRole('textbox').last().fill(text);
  await form.page().keyboard.press('Enter');
};
const pickEntity = (name) => async (form) => {
  await form.getByRole('combobox').fill(name);
  await form.page().getByRole('option', { name }).click();
};
const other = async (form) => {
  await form.getByRole('checkbox', { name: 'Other', exact: true }).check();
  await form.getByLabel('Other, in your own words').fill('Own words');
};

/** For each type: a first answer, a second, and how the second reads. */
const EDITS = {
  text: [fill('textbox', 'First'), fill('textbox', '<b>Żółć</b> & {risks}'), '<b>Żółć</b> & {risks}'],
  single_choice: [
    (form) => form.getByRole('radio').first().check(),
    (form) => form.getByRole('radio', { name: /^No\b/ }).first().check(),
    'No',
  ],
  multiple_choice: [(form) => form.getByRole('checkbox', { name: /^None/ }).check(), other, 'Own words'],
  date: [
    (form) => form.locator('input').fill('2027-01-02'),
    (form) => form.locator('input').fill('2028-02-29'),
    '2028-02-29',
  ],
  // The second is never finished with Enter, and must be kept all the same.
  list: [search('First'), fill('textbox', 'Unfinished'), 'Unfinished'],
  country: [search('uk'), search('cote'), 'Côte d’Ivoire'],
  entity: [pickEntity('Vendor for Payroll'), pickEntity('Second vendor'), 'Second vendor'],
  risk_rating: [
    (form) => form.getByLabel(/Low \(1\)/).check(),
    (form) => form.getByLabel(/High \(9\)/).check(),
    'High (9): probable and severe',
  ],
};

test('every type of answer is given, cleared, given again and found after a reload', async ({ page, owner }) => {
  test.slow();
  const { dpia_id, answerUntil, flow } = await startAssessment(owner);
  await owner.call('/api/entity/new_entity', { entity_name: 'Second vendor' });
  await logInAt(page, '/assessment', owner.email, PASSWORD);
  const form = openQuestion(page);

  for (const [type, [first, second, reads]] of Object.entries(EDITS)) {
    await answerUntil();
    const live = (await flow()).questions.findLast(
      ({ question }) =>
        question.type === type && (question.other ?? question.options?.some(({ label }) => label === 'No') ?? true),
    );
    const stored = async () => (await flow()).questions.find(({ key }) => key === live.key).value?.text;
    await page.goto(addressOf(dpia_id, live));
    await button(form, 'Clear answer').click();
    await first(form);
    await expectSaved(page);
    expect(await stored(), type).toBeTruthy();
    await button(form, 'Clear answer').click();
    await expectSaved(page);
    expect(await stored(), type).toBeUndefined();

    await second(form);
    await expectAccessible(page);
    await page.goto(addressOf(dpia_id, live));
    await expect(button(form, 'Clear answer')).toBeVisible();
    await expectSaved(page);
    expect(await stored(), type).toBe(reads);
  }
});

test('a locked section links to the answer that it needs, and a read-only user can only read', async ({
  page,
  owner,
}) => {
  const { dpia_id, answerUntil, flow } = await startAssessment(owner);
  await answerUntil(({ question }) => question.type === 'list');
  const { section, needs } = (await flow()).sections.find(({ status }) => status === 'locked');
  const reader = await owner.addColleague('read_only');
  await logInAt(page, `/assessment/builder/${dpia_id}/questionnaire/${section.id}`, reader.email, PASSWORD);
  await expect(page.getByText('This section is locked')).toBeVisible();
  await expectAccessible(page);
  await link(page, needs[0].text).click();
  await expect(page).toHaveURL(new RegExp(`/questionnaire/${needs[0].sectionId}$`));
  await expect(page.getByText('Not answered').first()).toBeVisible();
  await expect(page.getByRole('main').locator('button, input, textarea')).toHaveCount(0);
});

test('a suggestion is saved only once it is accepted', async ({ page, owner }) => {
  const earlier = await startAssessment(owner);
  await earlier.answerUntil(({ key }) => key === 'activity_owner');
  const { dpia_id, answerUntil, answers } = await startAssessment(owner, 'lia_assessment');
  const regime = await answerUntil(({ key }) => key === 'regime');
  await logInAt(page, addressOf(dpia_id, regime), owner.email, PASSWORD);

  await expect(page.getByRole('region', { name: 'Suggested answer' })).toContainText('Payroll');
  await expect(page.getByRole('radio', { name: 'The EU GDPR', exact: true })).toBeChecked();
  await expectAccessible(page);
  expect(await answers()).not.toHaveProperty('regime');
  await button(page, 'Accept and continue').click();
  await expectSaved(page);
  expect((await answers()).regime).toMatchObject({ answer_id: 'eu', ai_suggested_answers: [{ engine: 'built_in' }] });

  await button(page, /What do you call this activity/).click();
  await button(page, 'Clear answer').click();
  await expectSaved(page);
  await page.goto(addressOf(dpia_id, { sectionId: 'basics', key: 'activity_name' }));
  await button(page, 'Use this answer').waitFor();
  await page.keyboard.press('Enter');
  await expect(button(page, 'Use this answer')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(openQuestion(page).getByRole('textbox')).toHaveValue('Payroll');
});

test('the vendor chosen at the start is pre-selected, and Article 36 is recalled at the decision', async ({
  page,
  owner,
}) => {
  const { dpia_id, answerUntil, answers, entity_id } = await startAssessment(owner);
  await logInAt(page, addressOf(dpia_id, await answerUntil(({ key }) => key === 'processors')), owner.email, PASSWORD);
  await button(page, 'Accept and continue').click();
  await expect.poll(async () => (await answers()).processors?.answer).toMatchObject([{ id: entity_id }]);
  await page.goto(addressOf(dpia_id, await answerUntil(({ key }) => key === 'decision')));
  await expect(openQuestion(page).getByRole('alert')).toContainText('Article 36');
});
