import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { startAssessment } from '../support/assessments';
import { button, chooseFrom, expectAccessible, logInAt, test } from '../support/browser';
import { PASSWORD, until } from '../support/client';
import { addressOf, answerByKeyboard, expectSaved, openQuestion } from '../support/questionnaire-page';

const SAVE = '**/api/dpia/answer_question';

const field = (page) => openQuestion(page).getByRole('textbox');

/** Opens a new assessment's first question, which takes a line of text. */
async function openFirst(page, user) {
  const assessment = await startAssessment(user);
  const [first] = (await assessment.flow()).questions;
  const address = addressOf(assessment.dpia_id, first);
  await logInAt(page, address, user.email, PASSWORD);
  return { ...assessment, address, stored: async () => (await assessment.answers())[first.key]?.answer };
}

test('answers given faster than a slow link carries them arrive one at a time, even after leaving', async ({
  page,
  owner,
}) => {
  const { flow } = await openFirst(page, owner);
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  let [inFlight, mostInFlight] = [0, 0];
  await page.route(SAVE, async (route) => {
    mostInFlight = Math.max(mostInFlight, ++inFlight);
    await opened.then(() => sleep(200));
    const response = await route.fetch();
    inFlight--;
    await route.fulfill({ response });
  });

  const given = [];
  while (given.length < 15) given.push((await answerByKeyboard(page)).number);
  await expect(page.getByText('Saving', { exact: true })).toBeVisible();
  await page.getByRole('link', { name: 'Assessments', exact: true }).click();
  open();

  await expect(page.getByRole('row', { name: /Payroll/ })).toContainText('15 of');
  const answered = (await flow()).questions.filter(({ value }) => value);
  expect(answered.map(({ displayNumber }) => `Question ${displayNumber}`)).toEqual(given);
  for (const { question, value, displayNumber } of answered)
    if (question.type === 'text') expect(value.text).toBe(`On Question ${displayNumber}`);
  expect(mostInFlight).toBe(1);
});

test('an answer outlives a dropped connection, a reload and an expired session', async ({ context, server, owner }) => {
  // Not the usual page, which fails a test when a request does.
  const page = await context.newPage();
  const { address } = await openFirst(page, owner);
  await page.route(SAVE, (route) => route.abort());
  await field(page).fill('Typed on a train');
  await expect(page.getByRole('alert')).toContainText('Failed to submit answer');
  await expectAccessible(page);

  await page.goto(address);
  await expect(field(page)).toHaveValue('Typed on a train');
  await chooseFrom(page, 'Profile menu', 'Logout');
  await button(page, 'Stay logged in').click();

  await server.sql('delete from sessions');
  await page.unroute(SAVE);
  await expect(page).toHaveURL('/login');
  await logInAt(page, '/login', owner.email, PASSWORD);
  await expectSaved(page);
  expect(await server.sql('select answer from assessment_answers')).toEqual([{ answer: '"Typed on a train"' }]);
});

test('logging out, once warned, leaves no answer in the browser', async ({ context, owner }) => {
  const page = await context.newPage();
  const { address, stored } = await openFirst(page, owner);
  await page.route(SAVE, (route) => route.abort());
  await field(page).fill('Private');
  await chooseFrom(page, 'Profile menu', 'Logout');
  await button(page, 'Log out and lose it').click();
  await expect(page).toHaveURL('/login');
  await page.unroute(SAVE);
  await logInAt(page, address, owner.email, PASSWORD);
  await expectSaved(page);
  await expect(field(page)).not.toHaveValue('Private');
  expect(await stored()).toBeUndefined();
});

test('two browsers that change one answer see both texts, and choose', async ({ page, browser, baseURL, owner }) => {
  const { address, stored } = await openFirst(page, owner);
  const other = await (await browser.newContext({ baseURL })).newPage();
  await logInAt(other, address, (await owner.addColleague('user')).email, PASSWORD);
  await Promise.all([page, other].map((each) => each.waitForLoadState('networkidle')));

  async function clash(mine, theirs) {
    await field(other).fill(theirs);
    await until(stored, (answer) => answer === theirs);
    await field(page).fill(mine);
    await expect(page.getByRole('region', { name: 'Your answer' })).toContainText(mine);
    await expect(page.getByRole('region', { name: 'Test user’s answer' })).toContainText(theirs);
    expect(await stored()).toBe(theirs);
  }

  await clash('Pay', 'Wages');
  await expectAccessible(page);
  await button(page, 'Use theirs').click();
  await expect(field(page)).toHaveValue('Wages');

  await clash('Payroll', 'Salaries');
  await button(page, 'Keep mine').click();
  await expectSaved(page);
  expect(await stored()).toBe('Payroll');
  await other.context().close();
});

test('a list that is cleared by mistake comes back with its items’ answers', async ({ page, owner }) => {
  const { dpia_id, answerUntil, flow } = await startAssessment(owner, 'lia_assessment');
  await answerUntil(({ key }) => key === 'other_rules');
  const answered = async () => (await flow()).questions.filter(({ value }) => value).map(({ key }) => key);
  const before = await answered();
  await logInAt(page, addressOf(dpia_id, { sectionId: 'purpose', key: 'purposes' }), owner.email, PASSWORD);
  await button(page, 'Clear answer').click();
  await expect.poll(answered).not.toContain('interest:second');
  await button(page, 'Restore my answer').click();
  await expect.poll(answered).toEqual(before);
  await expect(button(page, 'Restore my answer')).toBeHidden();
});

test('choosing the option that a suggestion has pre-selected saves it', async ({ page, owner }) => {
  await (await startAssessment(owner, 'lia_assessment', 'Earlier')).answerUntil(({ key }) => key === 'start_date');
  const { dpia_id, answerUntil, answers } = await startAssessment(owner, 'lia_assessment');
  await logInAt(page, addressOf(dpia_id, await answerUntil(({ key }) => key === 'regime')), owner.email, PASSWORD);
  await page.getByRole('radio', { checked: true }).click();
  await expect.poll(async () => (await answers()).regime?.answer).toBe('eu');
});
