import { raise } from 'xstate';
import type { Session } from '#contract/auth';
import { errorOf, sessionSetup, type SessionEvent } from './setup';

/** An actor's input is typed for any event, though only one leads to its state. */
const cause = <Type extends SessionEvent['type']>(
  event: SessionEvent,
  _type: Type,
): Extract<SessionEvent, { type: Type }> => event as Extract<SessionEvent, { type: Type }>;

const outputOf = <Output>({ event }: { event: { output: Output } }): Output => event.output;

/** Every way of signing in ends in `answered`, so none can pass by the second factor. */
export const loginForm = sessionSetup.createStateConfig({
  initial: 'idle',
  states: {
    idle: {
      on: {
        login: { target: 'submitting', actions: { type: 'attempt', params: 'password' } },
        'provider.chosen': { target: 'leaving', actions: { type: 'attempt', params: ({ event }) => event.provider } },
        'provider.returned': {
          target: 'returning',
          actions: {
            type: 'attempt',
            params: ({ context, event }) => ('provider' in event.answer ? event.answer.provider : context.method),
          },
        },
        handover: { target: 'exchanging', actions: { type: 'attempt', params: 'token' } },
      },
    },
    submitting: {
      invoke: {
        id: 'login',
        src: 'login',
        input: ({ event }) => cause(event, 'login').credentials,
        onDone: { target: 'answered', actions: { type: 'take', params: outputOf } },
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
    leaving: {
      invoke: {
        id: 'findProvider',
        src: 'findProvider',
        input: ({ event }) => cause(event, 'provider.chosen').provider,
        // The Back button may restore this very page, which must then be usable.
        onDone: { target: 'idle', actions: { type: 'leave', params: outputOf } },
        onError: { target: 'idle', actions: { type: 'noteFault', params: errorOf } },
      },
    },
    returning: {
      tags: 'arriving',
      invoke: {
        id: 'signInWith',
        src: 'signInWith',
        input: ({ event }) => cause(event, 'provider.returned').answer,
        onDone: { target: 'answered', actions: { type: 'take', params: outputOf } },
        onError: { target: 'idle', actions: { type: 'noteFault', params: errorOf } },
      },
    },
    exchanging: {
      tags: 'arriving',
      invoke: {
        id: 'exchangeToken',
        src: 'exchangeToken',
        input: ({ event }) => cause(event, 'handover').handover,
        onDone: { target: 'answered', actions: { type: 'take', params: outputOf } },
        onError: { target: 'idle', actions: { type: 'noteFault', params: errorOf } },
      },
    },
    answered: {
      always: [
        {
          guard: 'hasSession',
          target: '#session.signedIn',
          actions: [
            { type: 'store', params: ({ context }) => context.session as Session },
            { type: 'tell', params: ({ context }) => ({ type: 'loggedIn', method: context.method }) },
          ],
        },
        { target: 'secondFactor' },
      ],
    },
    secondFactor: {
      initial: 'asking',
      exit: 'dropChallenge',
      states: {
        asking: {
          on: {
            'code.entered': { target: 'checking', actions: { type: 'noteFault', params: null } },
            'code.cancelled': { target: '#session.signedOut.form.idle', actions: { type: 'noteFault', params: null } },
          },
        },
        checking: {
          invoke: {
            id: 'checkCode',
            src: 'checkCode',
            input: ({ context, event }) => ({
              two_factor_token: context.challenge ?? '',
              code: cause(event, 'code.entered').code,
            }),
            onDone: { target: '#session.signedOut.form.answered', actions: { type: 'take', params: outputOf } },
            onError: [
              {
                guard: { type: 'hasLapsed', params: errorOf },
                target: '#session.signedOut.form.idle',
                actions: { type: 'noteFault', params: errorOf },
              },
              { target: 'asking', actions: { type: 'noteFault', params: errorOf } },
            ],
          },
        },
      },
    },
  },
});
