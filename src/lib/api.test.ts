import { screen } from '@testing-library/react';
import { beforeEach, expect, test } from 'vitest';
import { aSession, PAST } from '#mocks/factories';
import { mock, noAnswer, refusal } from '#mocks/handlers';
import { api, openApp } from '../../tests/support/app';
import { call } from './api';
import { sessionActor } from './session';
import { readSession } from './session-storage';

/** One that the screen does not call by itself. */
const PATH = '/api/audit/get_actors';
let sent, refreshes;

/** Answers the call with `reply`, and notes each token sent. A refresh gives the token "renewed". */
function serve(reply, refreshReply = () => aSession({ access_token: 'renewed' })) {
  api.use(
    mock(PATH, ({ access_token }) => {
      sent.push(access_token);
      return reply(access_token) ?? { actors: [] };
    }),
    mock('/auth/reauthenticate', () => {
      refreshes += 1;
      return refreshReply();
    }),
  );
}

async function signIn(changes = {}) {
  openApp('/dpas', aSession({ access_token: 'first' }));
  await screen.findByText('Example Hosting GmbH');
  sessionActor().send({ type: 'otherTab.signedIn', session: aSession({ access_token: 'first', ...changes }) });
}

beforeEach(() => {
  [sent, refreshes] = [[], 0];
});

test('an access token past its date is refreshed once, before any request is sent', async () => {
  serve(() => undefined);
  await signIn({ access_token_expires: PAST });
  await Promise.all([call(PATH, {}), call(PATH, {}), call(PATH, {})]);

  expect({ sent, refreshes }).toEqual({ sent: ['renewed', 'renewed', 'renewed'], refreshes: 1 });
  expect(readSession().access_token).toBe('renewed');
});

test.each([401, 403])('requests refused with %i share one refresh, and are each repeated once', async (status) => {
  serve((token) => (token === 'first' ? refusal(status, 'No') : undefined));
  await signIn();
  await Promise.all([call(PATH, {}), call(PATH, {})]);

  expect({ sent, refreshes }).toEqual({ sent: ['first', 'first', 'renewed', 'renewed'], refreshes: 1 });
});

test('a second 403 is a plain refusal, and the user stays signed in', async () => {
  serve(() => refusal(403, 'You do not have permission to do this.'));
  await signIn();

  await expect(call(PATH, {})).rejects.toThrow('You do not have permission to do this.');
  expect(sent).toEqual(['first', 'renewed']);
  expect(sessionActor().getSnapshot().value).toEqual({ signedIn: 'active' });
});

test.each([
  ['Reauthentication failed', {}, () => refusal(401, 'No'), 'expired'],
  ['Refresh token has expired', { refresh_token_expires: PAST }, aSession, 'expired'],
  ['The server did not answer', {}, noAnswer, 'signedIn'],
  ['Down for a moment', {}, () => refusal(503, 'Down for a moment'), 'signedIn'],
])('a queued request that cannot go on fails with "%s"', async (message, changes, refreshReply, state) => {
  serve(() => undefined, refreshReply);
  await signIn({ access_token_expires: PAST, ...changes });

  await expect(call(PATH, {})).rejects.toThrow(message);
  expect(sent).toEqual([]);
  expect(sessionActor().getSnapshot().matches(state)).toBe(true);
});

test('without a user nothing is sent', async () => {
  openApp('/login');
  await expect(call(PATH, {})).rejects.toMatchObject({ status: 401, message: 'No user is connected' });
});
