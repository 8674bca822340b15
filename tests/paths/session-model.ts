import { sessionMachine } from '#machines/session';
import { aSession, PAST } from '#mocks/factories';
import type { Model } from './model';

const form = (state) => ({ signedOut: { form: state } });
const connection = (state) => ({ signedOut: { connection: state } });
/** The two regions do not affect each other here, so one state of the connection stands for all. */
const online = (state) => ({ signedOut: { form: state, connection: 'online' } });
const [ASKING, CHECKING] = ['asking', 'checking'].map((secondFactor) => online({ secondFactor }));
const CHALLENGE = { two_factor_token: 'challenge' };
const [ACTIVE, REFRESHING] = [{ signedIn: 'active' }, { signedIn: 'refreshing' }];

const done = (id, output) => ({ type: `xstate.done.actor.${id}`, output });
const failed = (id, status) => ({ type: `xstate.error.actor.${id}`, error: { status, message: '' } });
const after = (delay, state) => ({ type: `xstate.after.${delay}.session.${state}` });

export const sessionModel: Model = {
  machine: sessionMachine,
  guards: { refreshTokenExpired: (_, session) => session.refresh_token_expires === PAST },
  starts: {
    'A visitor arrives': { session: null },
    'A user returns': { session: aSession() },
    'A user returns as their refresh token runs out': { session: aSession({ refresh_token_expires: PAST }) },
  },
  steps: [
    { says: 'they submit the login form', in: [form('idle')], event: { type: 'login', credentials: {} } },
    { says: 'the login is accepted', in: [form('submitting')], event: done('login', aSession()) },
    { says: 'the password is wrong', in: [form('submitting')], event: failed('login', 401) },
    { says: 'the login gets no answer', in: [form('submitting')], event: failed('login', null) },
    { says: 'the password needs a second factor', in: [online('submitting')], event: done('login', CHALLENGE) },

    { says: 'they choose Google', in: [online('idle')], event: { type: 'provider.chosen', provider: 'google' } },
    { says: 'they are sent to Google', in: [online('leaving')], event: done('findProvider', '') },
    { says: 'Google cannot be reached', in: [online('leaving')], event: failed('findProvider', 502) },
    { says: 'they come back from Google', in: [online('idle')], event: { type: 'provider.returned', answer: {} } },
    { says: 'the identity is a user’s', in: [online('returning')], event: done('signInWith', aSession()) },
    { says: 'the identity needs a second factor', in: [online('returning')], event: done('signInWith', CHALLENGE) },
    { says: 'the identity is nobody’s', in: [online('returning')], event: failed('signInWith', 404) },

    { says: 'they arrive with a token', in: [online('idle')], event: { type: 'handover', handover: {} } },
    { says: 'the token is accepted', in: [online('exchanging')], event: done('exchangeToken', aSession()) },
    { says: 'the token has been used', in: [online('exchanging')], event: failed('exchangeToken', 401) },

    { says: 'they enter a code', in: [ASKING], event: { type: 'code.entered', code: '' } },
    { says: 'they go back', in: [ASKING], event: { type: 'code.cancelled' } },
    { says: 'the code is right', in: [CHECKING], event: done('checkCode', aSession()) },
    { says: 'the code is wrong', in: [CHECKING], event: failed('checkCode', 400) },
    { says: 'the code comes too late', in: [CHECKING], event: failed('checkCode', 401) },

    { says: 'both APIs answer', in: [connection('checking')], event: done('knock', 'online') },
    { says: 'the browser blocks the APIs', in: [connection('checking')], event: done('knock', 'blocked') },
    { says: 'the APIs are unreachable', in: [connection('checking')], event: done('knock', 'unreachable') },
    {
      says: '15 seconds pass',
      in: [connection('checking')],
      event: after('knockTimeout', 'signedOut.connection.checking'),
    },
    {
      says: 'they check again',
      in: ['timedOut', 'blocked', 'unreachable'].map(connection),
      event: { type: 'connection.check' },
    },

    { says: 'a request is refused', in: [ACTIVE], event: { type: 'token.stale' } },
    { says: 'the refresh succeeds', in: [REFRESHING], event: done('refresh', aSession()) },
    { says: 'the refresh is refused', in: [REFRESHING], event: failed('refresh', 401) },
    { says: 'the refresh gets no answer', in: [REFRESHING], event: failed('refresh', null) },
    { says: 'a request is refused even after a refresh', in: [ACTIVE], event: { type: 'token.refusedAgain' } },
    { says: 'a second passes', in: ['expired'], event: after('expiryNotice', 'expired') },

    { says: 'they rename themselves', in: [ACTIVE], event: { type: 'session.granted', session: aSession() } },
    { says: 'they log out', in: ['signedIn'], event: { type: 'logout' } },
    { says: 'another tab logs out', in: ['signedIn'], event: { type: 'otherTab.signedOut' } },
    {
      says: 'another tab gets new tokens',
      in: ['signedIn', 'expired'],
      event: { type: 'otherTab.signedIn', session: aSession() },
    },
    {
      says: 'a colleague logs in in another tab',
      in: [{ signedOut: { form: 'idle', connection: 'online' } }, 'signedIn'],
      event: {
        type: 'otherTab.signedIn',
        session: aSession({ user_id: 'user-2', user_display_name: 'Test Colleague' }),
      },
    },
  ],
};
