import { assign, emit, fromPromise, raise, setup } from 'xstate';
import type { Credentials, Session } from '#contract/auth';
import type { LoginMethod } from '#contract/rules/sign-in';
import { provided } from './provided';

export type Reachability = 'online' | 'blocked' | 'unreachable';

/** How a call to the server went wrong: it said no, or it never answered. */
export interface CallFault {
  message: string;
  status: number | null;
}

export type SessionEvent =
  | { type: 'login'; credentials: Credentials }
  | { type: 'logout' }
  | { type: 'connection.check' }
  /** The access token has expired by date, or the server has refused it. */
  | { type: 'token.stale' }
  /** The server has refused a token that was just renewed. */
  | { type: 'token.refusedAgain' }
  /** From the set-up form, or a change to one's own name or password. */
  | { type: 'session.granted'; session: Session }
  | { type: 'otherTab.signedIn'; session: Session }
  | { type: 'otherTab.signedOut' };

/** For whoever listens by `actor.on`. What another tab does is told by that tab. */
export type SessionNews =
  | { type: 'loggedIn'; method: LoginMethod | 'reauthenticate' }
  | { type: 'loggedOut'; reason: 'explicit_logout' | 'session_expired' };

interface SessionContext {
  session: Session | null;
  /** Why the last login or refresh failed. */
  fault: CallFault | null;
}

const errorOf = ({ event }: { event: { error: unknown } }): CallFault => event.error as CallFault;

export const sessionMachine = setup({
  types: {
    context: {} as SessionContext,
    events: {} as SessionEvent,
    emitted: {} as SessionNews,
    input: {} as { session: Session | null },
  },
  actors: {
    login: fromPromise<Session, Credentials>(provided),
    refresh: fromPromise<Session, Session>(provided),
    knock: fromPromise<Reachability>(provided),
  },
  actions: {
    hold: assign((_, session: Session) => ({ session, fault: null })),
    drop: assign({ session: null, fault: null }),
    noteFault: assign((_, fault: CallFault | null) => ({ fault })),
    tell: emit((_, news: SessionNews) => news),
    store: (_, _session: Session) => provided(),
    revoke: (_, _session: Session | null) => provided(),
    clearStorage: () => provided(),
    clearCaches: () => provided(),
    announceExpiry: () => provided(),
  },
  guards: {
    hasSession: ({ context }) => context.session !== null,
    isOtherUser: ({ context }, session: Session) => context.session?.user_id !== session.user_id,
    isOnline: (_, result: Reachability) => result === 'online',
    isBlocked: (_, result: Reachability) => result === 'blocked',
    isRefusal: (_, { status }: CallFault) => status === 400 || status === 401 || status === 403,
    isUnanswered: (_, { status }: CallFault) => status === null,
    refreshTokenExpired: (_, _session: Session | null): boolean => provided(),
  },
  delays: { knockTimeout: 15_000, expiryNotice: 1000 },
}).createMachine({
  id: 'session',
  context: ({ input }) => ({ session: input.session, fault: null }),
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
        form: {
          initial: 'idle',
          states: {
            idle: { on: { login: { target: 'submitting', actions: { type: 'noteFault', params: null } } } },
            submitting: {
              invoke: {
                id: 'login',
                src: 'login',
                input: ({ event }) => (event as Extract<SessionEvent, { type: 'login' }>).credentials,
                onDone: {
                  target: '#session.signedIn',
                  actions: [
                    { type: 'hold', params: ({ event }) => event.output },
                    { type: 'store', params: ({ event }) => event.output },
                    { type: 'tell', params: { type: 'loggedIn', method: 'password' } },
                  ],
                },
                onError: [
                  {
                    guard: { type: 'isUnanswered', params: errorOf },
                    target: 'idle',
                    actions: [{ type: 'noteFault', params: errorOf }, raise({ type: 'connection.check' })],
                  },
                  { target: 'idle', actions: { type: 'noteFault', params: errorOf } },
                ],
              },
            },
          },
        },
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
