import { act, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect } from 'vitest';
import { anEntity, aSession, aUser } from '#mocks/factories';
import { mock, noAnswer, refusal } from '#mocks/handlers';
import { readSession, storeSession } from '#src/lib/session-storage';
import { api, openApp } from '../support/app';
import { press, sees, type } from './driving';
import { gate } from './gate';
import { aChallenge, driveSignIn } from './sign-in-driver';

function inOtherTab(change) {
  change();
  act(() => void window.dispatchEvent(new StorageEvent('storage', { key: null })));
}

/** Opens the app, and gives a function for each step of the model: what to do, and what the user then sees. */
export function driveSession(session) {
  const [login, refresh, knocks] = [gate(), gate(), gate()];
  const refused = new Set();
  let isBlocked = false;
  let searches = 0;

  const knock = (_input, { mode, signal }) => {
    if (mode === 'no-cors') return isBlocked ? { status: 'ok' } : noAnswer();
    signal.addEventListener('abort', knocks.clear);
    return knocks.hold();
  };
  api.use(
    mock('/api/knock', knock),
    mock('/auth/knock', knock),
    mock('/auth/login', login.hold),
    mock('/auth/reauthenticate', refresh.hold),
    mock('/api/user/update_user_info', () => ({
      status: 'updated',
      user_info: aUser({ user_display_name: 'New Name' }),
    })),
    mock('/api/entity/get_all', ({ access_token, txt }) =>
      refused.has(access_token) && txt
        ? refusal(401, 'No user is connected')
        : { entities: [anEntity({ entity_name: `Found ${txt}` })], total: 1 },
    ),
  );
  const signInSteps = driveSignIn();
  const clock = openApp('/dpas?status=Active', session);
  const wait = (ms) => act(async () => clock.increment(ms));
  const answerKnocks = (reply, blocked = false) => {
    isBlocked = blocked;
    return knocks.settle(reply, 2);
  };

  async function sendRefusedRequest() {
    const { access_token } = readSession();
    refused.add(access_token);
    await type('Filter by name', `search ${++searches}`);
  }

  async function greets(name) {
    await press('button', 'Profile menu');
    await sees(`Hello, ${name}`);
    await userEvent.keyboard('{Escape}');
  }

  return {
    ...signInSteps,
    'the password needs a second factor': () => login.settle(aChallenge),
    async 'they submit the login form'() {
      await type('Email address', 'owner@example.com');
      await type('Password', 'a long enough password');
      await press('button', 'Log in');
    },
    'the login is accepted': () => login.settle(aSession),
    async 'the password is wrong'() {
      await login.settle(() => refusal(401, 'The email address or the password is wrong.'));
      await sees('The email address or the password is wrong.');
    },
    async 'the login gets no answer'() {
      await login.settle(noAnswer);
      await sees(/The server did not answer/);
      expect(screen.getByLabelText('Email address').value).toBe('owner@example.com');
    },

    'both APIs answer': () => answerKnocks(() => ({ status: 'ok' })),
    'the browser blocks the APIs': () => answerKnocks(noAnswer, true),
    'the APIs are unreachable': () => answerKnocks(noAnswer),
    async '15 seconds pass'() {
      await wait(14_999);
      expect(screen.queryByText(/timed out/)).toBeNull();
      await wait(1);
    },
    'they check again': () => press('button', 'Check again'),

    'a request is refused': sendRefusedRequest,
    async 'the refresh succeeds'() {
      await refresh.settle(aSession);
      await sees(`Found search ${searches}`);
    },
    'the refresh is refused': () => refresh.settle(() => refusal(401, 'Reauthentication failed')),
    async 'the refresh gets no answer'() {
      // The read is tried once more by itself, and so is the refresh.
      await refresh.settle(noAnswer);
      await refresh.settle(noAnswer);
      await sees(/The server did not answer/);
    },
    async 'a request is refused even after a refresh'() {
      const renewed = aSession();
      refused.add(renewed.access_token);
      await sendRefusedRequest();
      await refresh.settle(() => renewed);
    },
    async 'a second passes'() {
      await wait(999);
      expect(screen.queryByText(/Your session has expired/)).toBeNull();
      await wait(1);
      await sees('Your session has expired. Please login again.');
    },

    async 'they rename themselves'() {
      await press('button', 'Profile menu');
      await press('menuitem', 'My account');
      await press('button', 'Save');
      await sees('Profile saved');
      await greets('New Name');
      await press('link', 'DPAs');
    },
    async 'they log out'() {
      localStorage.setItem('anything', 'at all');
      await press('button', 'Profile menu');
      await press('menuitem', 'Logout');
    },
    'another tab logs out': () => inOtherTab(() => localStorage.clear()),
    'another tab gets new tokens': () => inOtherTab(() => storeSession(aSession())),
    async 'a colleague logs in in another tab'() {
      inOtherTab(() => storeSession(aSession({ user_id: 'user-2', user_display_name: 'Test Colleague' })));
      await greets('Test Colleague');
    },
  };
}
