import { assign, emit, fromPromise, setup } from 'xstate';
import type { Credentials, Session, SignInReply } from '#contract/auth';
import type { LoginMethod, Provider } from '#contract/rules/sign-in';
import type { Handover, ProviderAnswer } from '#contract/sign-in';
import { provided } from '../provided';

export type Reachability = 'online' | 'blocked' | 'unreachable';

/** How a call to the server went wrong: it said no, or it never answered. */
export interface CallFault {
  message: string;
  status: number | null;
}

/** What the browser brings back from a provider: a code, or why it has none. */
export type ProviderReturn = ProviderAnswer | { refusal: string };

export type SessionEvent =
  | { type: 'login'; credentials: Credentials }
  | { type: 'provider.chosen'; provider: Provider }
  | { type: 'provider.returned'; answer: ProviderReturn }
  /** A page of another origin has sent the browser here with a token. */
  | { type: 'handover'; handover: Handover }
  | { type: 'code.entered'; code: string }
  | { type: 'code.cancelled' }
  | { type: 'logout' }
  | { type: 'connection.check' }
  /** The access token has expired by date, or the server has refused it. */
  | { type: 'token.stale' }
  /** The server has refused a token that was just renewed. */
  | { type: 'token.refusedAgain' }
  /** From the set-up form, or a change to one's own name, password or second factor. */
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
  /** Of the last attempt to sign in. */
  method: LoginMethod;
  /** Stands for a passed first factor while the second is asked for. It is never stored. */
  challenge: string | null;
}

export const errorOf = ({ event }: { event: { error: unknown } }): CallFault => event.error as CallFault;

export const sessionSetup = setup({
  types: {
    context: {} as SessionContext,
    events: {} as SessionEvent,
    emitted: {} as SessionNews,
    input: {} as { session: Session | null },
    tags: {} as 'arriving',
  },
  actors: {
    login: fromPromise<SignInReply, Credentials>(provided),
    /** Gives the address of the provider's sign-in page. */
    findProvider: fromPromise<string, Provider>(provided),
    signInWith: fromPromise<SignInReply, ProviderReturn>(provided),
    exchangeToken: fromPromise<Session, Handover>(provided),
    checkCode: fromPromise<Session, { two_factor_token: string; code: string }>(provided),
    refresh: fromPromise<Session, Session>(provided),
    knock: fromPromise<Reachability>(provided),
  },
  actions: {
    attempt: assign((_, method: LoginMethod) => ({ method, fault: null })),
    take: assign((_, reply: SignInReply) =>
      'two_factor_token' in reply ? { challenge: reply.two_factor_token } : { session: reply, fault: null },
    ),
    hold: assign((_, session: Session) => ({ session, fault: null })),
    drop: assign({ session: null, fault: null }),
    dropChallenge: assign({ challenge: null }),
    noteFault: assign((_, fault: CallFault | null) => ({ fault })),
    tell: emit((_, news: SessionNews) => news),
    leave: (_, _url: string) => provided(),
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
    hasLapsed: (_, { status }: CallFault) => status === 401 || status === 403,
    refreshTokenExpired: (_, _session: Session | null): boolean => provided(),
  },
  delays: { knockTimeout: 15_000, expiryNotice: 1000 },
});
