import { useSelector } from '@xstate/react';
import { createActor, fromPromise, type Actor, type ActorOptions } from 'xstate';
import type { Session } from '#contract/auth';
import { isGranted, type UserType } from '#contract/rules/permissions';
import { sessionMachine } from '#machines/session';
import { toast } from '#src/ui/toast-store';
import { knock, publicIp } from './connectivity';
import { ApiError, publicCall } from './http';
import { prepareVisit } from './provider-visit';
import { onOtherTabChange, readSession, storeSession } from './session-storage';

type SessionActor = Actor<typeof sessionMachine>;
export type Clock = ActorOptions<typeof sessionMachine>['clock'];

let running: SessionActor | undefined;

export function hasPassed(instant: string): boolean {
  return new Date(instant).getTime() <= Date.now();
}

export function startSession({ clearCaches, clock }: { clearCaches: () => void; clock?: Clock }): SessionActor {
  const machine = sessionMachine.provide({
    actors: {
      login: fromPromise(async ({ input }) =>
        publicCall('/auth/login', { credentials: input, ip_address: await publicIp() }),
      ),
      findProvider: fromPromise(({ input }) =>
        prepareVisit('login', input, (departure) => publicCall('/auth/start_sign_in_with', departure)),
      ),
      signInWith: fromPromise(async ({ input }) => {
        if ('refusal' in input) throw new ApiError(input.refusal, 400);
        const reply = await publicCall('/auth/sign_in_with', input);
        if ('status' in reply && reply.status === 'unknow_user') throw new ApiError('User does not exist', 404);
        return reply;
      }),
      exchangeToken: fromPromise(({ input }) => publicCall('/auth/cross_origin_login', input)),
      checkCode: fromPromise(({ input }) => publicCall('/auth/two_factor/login', input)),
      refresh: fromPromise(({ input: { user_id, refresh_token } }) =>
        publicCall('/auth/reauthenticate', { user_id, refresh_token }),
      ),
      knock: fromPromise(({ signal }) => knock(signal)),
    },
    actions: {
      leave: (_, url) => window.location.assign(url),
      store: (_, session) => storeSession(session),
      // Signing out here must not depend on the server being there.
      revoke: (_, session) =>
        void (session && publicCall('/auth/logout', { refresh_token: session.refresh_token }).catch(() => undefined)),
      clearStorage: () => localStorage.clear(),
      clearCaches,
      announceExpiry: () => toast('Your session has expired. Please login again.', 'warning'),
    },
    guards: { refreshTokenExpired: (_, session) => !session || hasPassed(session.refresh_token_expires) },
  });

  const actor = createActor(machine, { input: { session: readSession() }, ...(clock && { clock }) });
  const stopListening = onOtherTabChange((session) =>
    actor.send(session ? { type: 'otherTab.signedIn', session } : { type: 'otherTab.signedOut' }),
  );
  actor.subscribe({ complete: stopListening });
  running = actor.start();
  return running;
}

export function sessionActor(): SessionActor {
  if (!running) throw new Error('The session has not been started.');
  return running;
}

/** For a change that the server has accepted, and that would otherwise show only after the next refresh. */
export function amendSession(changes: Partial<Session>): void {
  const { session } = sessionActor().getSnapshot().context;
  if (session) sessionActor().send({ type: 'session.granted', session: { ...session, ...changes } });
}

/** Whether the user has done all that the server demands before it answers their other calls. */
export function isAdmitted(session: Session | null): boolean {
  return session !== null && !session.must_change_password && !session.must_set_up_two_factor;
}

export function useSession(): Session | null {
  return useSelector(sessionActor(), ({ context }) => context.session);
}

/** Decides what is shown. The server decides what is allowed. */
export function useCan(level: UserType): boolean {
  return isGranted(useSession(), level);
}
