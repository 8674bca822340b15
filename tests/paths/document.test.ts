import { cleanup, screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { driveDocument, editor } from './document-driver';
import { documentModel } from './document-model';
import { pathsOf } from './model';

const STATUSES = {
  saved: 'Saved',
  editing: 'Unsaved changes',
  saving: 'Saving',
  saveFailed: 'Not saved',
  newerFound: 'Loading a newer version',
};

const shows = (text) => screen.queryByText(text) !== null;

/** Paths share the machine's faults, so each state is judged by what the user must see, and by what the server holds. */
function expectScreen(state, { server, typed }) {
  const hasText = server.texts.length > 0;
  expect(shows(/^Writing the document/)).toBe(state.matches('creating'));
  expect(shows('The document could not be written')).toBe(!hasText && Boolean(server.state.failure));
  expect(shows('DRAFT')).toBe(hasText);
  expect(screen.queryByRole('dialog') !== null).toBe(state.matches({ requesting: 'confirming' }));
  expect(shows(/kept as a backup/)).toBe(server.conflicts.length > 0 && shows('Saved'));
  for (const [name, words] of Object.entries(STATUSES)) expect(shows(words)).toBe(state.matches({ created: name }));
  expect(document.querySelector('[contenteditable=true]') !== null).toBe(state.matches('created'));

  const stored = [server.texts.at(-1), ...server.conflicts].join();
  for (const word of typed) expect(shows('Saved') ? stored : editor().textContent).toContain(word);
}

test.each(pathsOf(documentModel).map((path) => [path.title, path]))('%s', async (title, { steps }) => {
  const driver = driveDocument();
  const { server, typed } = driver;
  for (const [index, { event, state }] of steps.entries()) {
    if (index > 0) await driver.steps[event.says]();
    await waitFor(() => expectScreen(state, driver));
  }

  // Wherever the path ends, the user may leave, and every word must still reach the server.
  server.open();
  cleanup();
  await waitFor(() => {
    for (const word of typed) expect([server.texts.at(-1), ...server.conflicts].join()).toContain(word);
  });
  expect(server.conflicts.length > 0).toBe(title.includes('a colleague has saved first'));
});

test('creation is checked at once, often at first, and then every 15 seconds', async () => {
  const { steps, callComesAfter } = driveDocument();
  await steps['one is being written']();
  for (const seconds of [1, 1, 2, 4, 7, 15, 15]) {
    await steps['it is still being written']();
    await new Promise((settled) => setTimeout(settled, 200));
    await callComesAfter(seconds * 1000, 'get');
  }
  await steps['it is ready']();
  expect(editor().textContent).toBe('The new report');
});

test('typing on after a lost reply is no conflict with oneself', async () => {
  const { steps, server } = driveDocument();
  for (const step of [
    'there is a document',
    'they type',
    'they pause for a second',
    'the save arrives but its reply is lost',
    'they type',
    'five seconds pass',
    'the save is accepted',
  ]) {
    await steps[step]();
  }
  await screen.findByText('Unsaved changes');
  await steps['they pause for a second']();
  await steps['the save is accepted']();
  await screen.findByText('Saved');
  expect(server.texts.at(-1)).toContain('word1xword2x');
  expect(server.conflicts).toEqual([]);
});
