import { expect } from '@playwright/test';

export const openQuestion = (page) => page.getByRole('form', { name: /^Question / });
export const expectSaved = (page) => expect(page.getByText('All answers saved')).toBeVisible();

export const addressOf = (dpia_id, live) =>
  `/assessment/builder/${dpia_id}/questionnaire/${live.sectionId}?question=${encodeURIComponent(live.key)}`;

/** Tells the kind of question by the control that has the focus, as a keyboard user would. */
function focusedKind() {
  const { type, role, placeholder, ariaLabel, form } = document.activeElement;
  if (!form) return null;
  if (role === 'combobox') return 'entity';
  if (type === 'radio' && ariaLabel) return 'rating';
  if (placeholder?.startsWith('Type a country')) return 'country';
  return placeholder ? 'list' : type;
}

async function chooseFirst({ keyboard }, form) {
  // A suggestion may have ticked it already, and the first press then clears it.
  await keyboard.press('1');
  if (!(await form.locator('input').first().isChecked())) await keyboard.press('1');
}

const KEYS = {
  text: ({ keyboard }, _form, words) => keyboard.insertText(words),
  textarea: ({ keyboard }, _form, words) => keyboard.insertText(words),
  date: ({ keyboard }) => keyboard.type('03012027'),
  radio: chooseFirst,
  checkbox: chooseFirst,
  rating: ({ keyboard }) => keyboard.press('ArrowRight'),
  country: ({ keyboard }) => keyboard.type('ind\n'),
  list: ({ keyboard }, _form, words) => keyboard.type(`${words}\n`),
  async entity(page) {
    await page.keyboard.type('vendor');
    await page
      .getByRole('option', { name: /Vendor/ })
      .first()
      .waitFor();
    await page.keyboard.press('Enter');
  },
};

/** Answers the open question by keyboard alone, and goes on. Gives its kind and number, or null once all are answered. */
export async function answerByKeyboard(page) {
  const form = openQuestion(page);
  await form.or(page.getByText('Every question is answered')).waitFor();
  if ((await form.count()) === 0) return null;
  const number = await form.getAttribute('aria-label');
  const kind = await (await page.waitForFunction(focusedKind)).jsonValue();
  await KEYS[kind](page, form, `On ${number}`);
  await page.keyboard.press(kind === 'textarea' ? 'Control+Enter' : 'Enter');
  await expect(page.getByRole('form', { name: number, exact: true })).toBeHidden();
  return { kind, number };
}
