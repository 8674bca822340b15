import { act } from '@testing-library/react';
import { expect, onTestFinished, vi } from 'vitest';
import { aSession } from '#mocks/factories';
import { mock, refusal } from '#mocks/handlers';
import { installation } from '#src/lib/installation';
import { prepareVisit } from '#src/lib/provider-visit';
import { api } from '../support/app';
import { press, sees, type } from './driving';
import { gate } from './gate';

export const aChallenge = () => ({ status: 'two_factor_required', two_factor_token: 'challenge' });
const aVisit = () => ({ authorization_url: 'https://provider.example/authorize', auth_code_token: 'visit' });

function arriveAt(address) {
  window.history.pushState(null, '', address);
  act(() => void window.dispatchEvent(new PopStateEvent('popstate')));
}

/** The steps of the session's model for providers, the cross-origin token and the second factor. */
export function driveSignIn() {
  const [start, signInWith, exchange, check] = [gate(), gate(), gate(), gate()];
  const expecting =
    (fields, { hold }) =>
    (input) => {
      expect(input).toMatchObject(fields);
      return hold();
    };
  api.use(
    mock('/auth/start_sign_in_with', expecting({ provider: 'google' }, start)),
    mock('/auth/sign_in_with', expecting({ code: 'code', state: 'state', auth_code_token: 'visit' }, signInWith)),
    mock('/auth/cross_origin_login', expecting({ token: 'token' }, exchange)),
    mock('/auth/two_factor/login', expecting({ two_factor_token: 'challenge', code: '123456' }, check)),
  );
  installation.signInProviders = ['google'];
  const leave = vi.spyOn(window.location, 'assign').mockReturnValue();
  onTestFinished(() => leave.mockRestore());

  const refuses = (call, status, sentence) => async () => {
    await call.settle(() => refusal(status, sentence));
    await sees(sentence);
  };

  return {
    'they choose Google': () => press('button', 'Sign in with Google'),
    async 'they are sent to Google'() {
      await start.settle(aVisit);
      await vi.waitFor(() => expect(leave).toHaveBeenCalledWith(aVisit().authorization_url), 15_000);
    },
    'Google cannot be reached': refuses(start, 502, 'Proviso cannot reach Google just now.'),
    async 'they come back from Google'() {
      await prepareVisit('login', 'google', async () => aVisit());
      arriveAt('/login/callback?code=code&state=state');
    },
    'the identity is a user’s': () => signInWith.settle(aSession),
    'the identity needs a second factor': () => signInWith.settle(aChallenge),
    async 'the identity is nobody’s'() {
      await signInWith.settle(() => ({ status: 'unknow_user' }));
      await sees('User does not exist');
    },

    'they arrive with a token': () => arriveAt('/login/token#token=token&redirect=%2Fdpas%3Fstatus%3DActive'),
    'the token is accepted': () => exchange.settle(aSession),
    'the token has been used': refuses(exchange, 401, 'This sign-in link has expired or has been used.'),

    async 'they enter a code'() {
      await type('Code', '123456');
      await press('button', 'Continue');
    },
    'they go back': () => press('button', 'Back to login'),
    'the code is right': () => check.settle(aSession),
    'the code is wrong': refuses(check, 400, 'This code is wrong or has expired.'),
    'the code comes too late': refuses(check, 401, 'This sign-in has expired. Log in again.'),
  };
}
