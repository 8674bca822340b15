import { screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { sessionActor } from '#src/lib/session';
import { readSession } from '#src/lib/session-storage';
import { pathsOf } from './model';
import { driveSession } from './session-driver';
import { sessionModel } from './session-model';

const CONNECTION_MESSAGES = {
  timedOut: 'The request timed out. Your network might be slow or the server might be down.',
  blocked:
    'There was a CORS issue or the request was blocked by your browser or network. Please allow access to the following URLs',
  unreachable: 'The API is unreachable. This could be a VPN or network restriction issue.',
};

const HEADINGS = { returning: 'One moment', exchanging: 'One moment', secondFactor: 'Two-factor sign-in' };

/** Paths share the machine's faults, so each state is judged by what the specification says the user sees. */
function expectScreen(state) {
  expect(sessionActor().getSnapshot().value).toEqual(state.value);
  const isSignedOut = state.matches('signedOut');
  const isAt = (form) => state.matches({ signedOut: { form } });
  const heading = HEADINGS[Object.keys(HEADINGS).find(isAt)] ?? 'Log in';
  expect(window.location.pathname).toBe(isSignedOut ? '/login' : '/dpas');
  expect(screen.getByRole('heading', { level: 1 }).textContent).toBe(isSignedOut ? heading : 'DPAs');
  expect(screen.queryByLabelText('Profile menu') === null).toBe(isSignedOut);
  expect(localStorage.length === 0).toBe(isSignedOut);
  expect(readSession()?.user_id).toBe(state.context.session?.user_id);
  expect(document.querySelector('[type=submit][aria-disabled]') !== null).toBe(
    isAt('submitting') || isAt({ secondFactor: 'checking' }),
  );
  for (const [connection, message] of Object.entries(CONNECTION_MESSAGES)) {
    expect(screen.queryByText(message) !== null).toBe(state.matches({ signedOut: { connection } }));
  }
}

test.each(pathsOf(sessionModel).map((path) => [path.title, path]))('%s', async (_title, { input, steps }) => {
  const driver = driveSession(input.session);
  for (const [index, { event, state }] of steps.entries()) {
    if (index > 0) await driver[event.says]();
    await waitFor(() => expectScreen(state));
  }
  expect.hasAssertions();
});
