import type { Session } from '#contract/auth';
import { loginForm } from './session/login-form';
import { errorOf, sessionSetup } from './session/setup';

export const sessionMachine = sessionSetup.createMachine({
  id: 'session',
  context: ({ input }) => ({ session: input.session, fault: null, method: 'password', challenge: null }),
  initial: 'starting',
  on: {
    'session.granted': {
      target: '.signedIn',
      actions: [
        { type: 'hold', params: ({ event }) => event.session },
        { type: 'store', params: ({ event }) => event.session },
      ],
    },
    'otherTab.signedIn': [
      {
        guard: { type: 'isOtherUser', params: ({ event }) => event.session },
        target: '.signedIn',
        actions: [{ type: 'hold', params: ({ event }) => event.session }, 'clearCaches'],
      },
      { target: '.signedIn', actions: { type: 'hold', params: ({ event }) => event.session } },
    ],
  },
  states: {
    starting: {
      always: [{ guard: 'hasSession', target: 'signedIn' }, { target: 'signedOut' }],
    },

    signedOut: {
      type: 'parallel',
      entry: ['drop', 'clearCaches'],
      states: {
        form: loginForm,
        connection: {
          initial: 'checking',
          states: {
            checking: {
              invoke: {
                id: 'knock',
                src: 'knock',
                onDone: [
                  { guard: { type: 'isOnline', params: ({ event }) => event.output }, target: 'online' },
                  { guard: { type: 'isBlocked', params: ({ event }) => event.output }, target: 'blocked' },
                  { target: 'unreachable' },
                ],
              },
              after: { knockTimeout: 'timedOut' },
            },
            online: { on: { 'connection.check': 'checking' } },
            timedOut: { on: { 'connection.check': 'checking' } },
            blocked: { on: { 'connection.check': 'checking' } },
            unreachable: { on: { 'connection.check': 'checking' } },
          },
        },
      },
    },

    signedIn: {
      initial: 'active',
      on: {
        logout: {
          target: 'signedOut',
          actions: [
            { type: 'revoke', params: ({ context }) => context.session },
            'clearStorage',
            { type: 'tell', params: { type: 'loggedOut', reason: 'explicit_logout' } },
          ],
        },
        'otherTab.signedOut': 'signedOut',
        'token.refusedAgain': 'expired',
      },
      states: {
        active: {
          on: {
            'token.stale': [
              {
                guard: { type: 'refreshTokenExpired', params: ({ context }) => context.session },
                target: '#session.expired',
              },
              { target: 'refreshing' },
            ],
          },
        },
        // Requests wait for this state to end, and so share one refresh.
        refreshing: {
          invoke: {
            id: 'refresh',
            src: 'refresh',
            input: ({ context }) => context.session as Session,
            onDone: {
              target: 'active',
              actions: [
                { type: 'hold', params: ({ event }) => event.output },
                { type: 'store', params: ({ event }) => event.output },
                { type: 'tell', params: { type: 'loggedIn', method: 'reauthenticate' } },
              ],
            },
            onError: [
              { guard: { type: 'isRefusal', params: errorOf }, target: '#session.expired' },
              // A dropped connection or a server fault is no reason to sign out.
              { target: 'active', actions: { type: 'noteFault', params: errorOf } },
            ],
          },
        },
      },
    },

    expired: {
      after: {
        expiryNotice: {
          target: 'signedOut',
          actions: [
            'announceExpiry',
            'clearStorage',
            { type: 'tell', params: { type: 'loggedOut', reason: 'session_expired' } },
          ],
        },
      },
    },
  },
});
