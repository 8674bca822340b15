import { screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
// Compiling the editor takes seconds, which would otherwise count against the first path's first step.
import '#src/features/notifications/notification-page';
import { address } from '../support/app';
import { pathsOf } from './model';
import { CAUSE, driveNotification } from './notification-driver';
import { ID, notificationModel } from './notification-model';

const ADDRESSES = { new: 'new', draft: `(drafts|recipients)/${ID}`, queue: `que/${ID}`, sent: `sent/${ID}` };
const LISTS = { draft: 'draft', que: 'queue', sent: 'sent' };
const FAILURES = {
  send_que_add: 'Could not send email',
  send_reminders: 'Could not send email',
  send_test_email: 'Could not send email',
  que_edit_item: 'Could not update que item',
};

const textOf = (selector) => document.querySelector(selector)?.textContent ?? null;

function expectFailure(state, world) {
  const hasFailed = state.matches('unavailable') || state.matches({ open: { work: { ready: 'failed' } } });
  const words = [FAILURES[world.asked.at(-1)?.name], CAUSE].filter(Boolean).join('. ');
  expect(textOf('main [role=alert]')).toEqual(hasFailed ? expect.stringContaining(words) : null);
}

function expectOpen(state, world) {
  const { stage } = state.value.open;
  expect(address()).toMatch(new RegExp(`^/notifications/${ADDRESSES[stage]}$`));
  expect(textOf('h1')).toBe(stage === 'new' ? 'New notification' : 'Office move');
  expect(screen.getByText('Notifications', { selector: 'header a' }).getAttribute('aria-current')).toBe('page');
  expect(document.querySelector('main button[aria-disabled] .lucide-loader-circle') !== null).toBe(
    state.hasTag('send') || state.hasTag('create') || state.matches({ open: { work: 'deleting' } }),
  );
  const listed = [...document.querySelectorAll('[aria-label=Queue] button')].map((item) => item.firstChild.textContent);
  expect(listed).toEqual(world.queue);
  expect(textOf('[aria-label="Selected message"] h2')).toBe(world.selected);
}

/** Paths share the machine's faults, so each state is judged by what the specification says the user sees. */
const SCREENS = {
  loading: () => expect(textOf('main [aria-busy]')).toBe('Loading'),
  unavailable: () => expect(textOf('h1')).toBe('This page could not be loaded'),
  closed: ({ context }) => expect(address()).toBe(`/notifications?type=${LISTS[context.stage]}&page=1`),
};

function expectScreen(state, world) {
  expectFailure(state, world);
  (state.matches('open') ? expectOpen : SCREENS[state.value])(state, world);
}

test.each(pathsOf(notificationModel).map((path) => [path.title, path]))('%s', async (_title, { input, steps }) => {
  const driver = driveNotification(input.id);
  for (const [index, { event, state }] of steps.entries()) {
    if (index > 0) await driver.steps[event.says]();
    await waitFor(() => expectScreen(state, driver.world));
  }
  expect.hasAssertions();
});
