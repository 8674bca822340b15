import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { newAccount } from './client';
import { startServer } from './server';

/** Each test has a server of its own, and fails if the page throws, breaks the CSP or talks to another origin. */
export const test = base.extend({
  settings: [{}, { option: true }],
  async server({ settings }, provide) {
    const server = await startServer(settings);
    await provide(server);
    await server.stop();
  },
  baseURL: ({ server }, provide) => provide(server.url),
  owner: async ({ server }, provide) => provide(await newAccount(server)),
  async page({ page, baseURL }, provide) {
    const complaints = [];
    page.on('pageerror', ({ message }) => complaints.push(message));
    page.on('request', (request) => request.url().includes(baseURL) || complaints.push(request.url()));
    page.on('console', (message) => {
      // Chromium logs every refused call, and tests cause some on purpose.
      if (['error', 'warning'].includes(message.type()) && !/status of 4\d\d/.test(message.text()))
        complaints.push(message.text());
    });
    await provide(page);
    expect(complaints).toEqual([]);
  },
});

export async function accessibilityFaults(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}

/** A dialog and its lists scroll by themselves, so the page's own width says nothing about them. */
export async function widthFaults(page) {
  const excess = await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const boxes = [
      document.documentElement,
      ...document.querySelectorAll('[role=dialog], [role=dialog] > *, [role=dialog] :is(ol, ul)'),
    ];
    return Math.max(...boxes.map(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth));
  });
  return excess > 0 ? [`${excess} px too wide`] : [];
}

export async function expectAccessible(page) {
  expect([...(await accessibilityFaults(page)), ...(await widthFaults(page))]).toEqual([]);
}

export async function expectFocusInDialog(page) {
  await page.getByRole('dialog').getByRole('heading').waitFor();
  for (let press = 0; press < 3; press++) await page.keyboard.press('Tab', { delay: 100 });
  await expect(page.getByRole('dialog').locator(':focus')).toHaveCount(1);
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });

export async function createFirstAccount(page, password) {
  const account = {
    'Company name': 'Example Retail',
    'First name': 'Test',
    'Email address': 'owner@example.com',
    Password: password,
  };
  for (const [label, value] of Object.entries(account)) await page.getByLabel(label).fill(value);
  await button(page, 'Create account').click();
}

export async function logInAt(page, path, email, password) {
  await page.goto(path);
  await page.getByLabel('Email address').fill(email);
  await page.getByLabel('Password').fill(password);
  await button(page, 'Log in').click();
  await expect(button(page, 'Profile menu')).toBeVisible();
}

export async function chooseFrom(page, menu, item) {
  await button(page, menu).click();
  await page.getByRole('menuitem', { name: item }).click();
}

export const attachment = ({ name, content }) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});

/** The words of a PDF that lie under the highlight. */
export function highlightedWords(page) {
  return page.evaluate(() => {
    const marks = [...document.querySelectorAll('mark')].map((mark) => mark.getBoundingClientRect());
    const isMarked = (word) => {
      const { x, y, width, height } = word.getBoundingClientRect();
      return marks.some(
        ({ left, right, top, bottom }) =>
          left < x + width / 2 && x + width / 2 < right && top < y + height / 2 && y + height / 2 < bottom,
      );
    };
    return [...document.querySelectorAll('span[data-start]')]
      .filter(isMarked)
      .map((word) => word.textContent)
      .join('')
      .trim();
  });
}
