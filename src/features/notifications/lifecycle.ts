import { useQueryClient } from '@tanstack/react-query';
import { useActorRef, useSelector } from '@xstate/react';
import { createContext, use } from 'react';
import { useNavigate } from 'react-router-dom';
import { fromPromise, waitFor, type ActorRefFrom, type SnapshotFrom } from 'xstate';
import { notificationMachine, type Place, type Task, type Work } from '#machines/notification';
import { call } from '#src/lib/api';
import { ApiError } from '#src/lib/http';
import { AFTER_SAVING } from '#src/ui/unsaved-changes';
import { listAddress } from './addresses';

export const GET_NOTIFICATION = '/api/notification/setup_get_notification';

type Lifecycle = ActorRefFrom<typeof notificationMachine>;
type State = SnapshotFrom<typeof notificationMachine>;

export const LifecycleContext = createContext<Lifecycle | null>(null);

export function useNewLifecycle(id: string | null): Lifecycle {
  const client = useQueryClient();
  const navigate = useNavigate();

  async function read(notification_id: string): Promise<Place> {
    const notification = await call(GET_NOTIFICATION, { notification_id });
    client.setQueryData([GET_NOTIFICATION, { notification_id }], notification);
    return { id: notification_id, stage: notification.stage };
  }

  const machine = notificationMachine.provide({
    actors: {
      load: fromPromise(({ input }) => read(input.id ?? '')),
      perform: fromPromise(async ({ input: { work, ...place } }) => {
        const isDeletion = work?.type === 'delete';
        let result: unknown;
        try {
          result = await work?.task();
        } finally {
          await client.invalidateQueries({ refetchType: isDeletion ? 'none' : 'active' });
        }
        const now = { id: place.id ?? (result as string), stage: place.stage ?? 'draft' };
        // The task has succeeded, so a failed read must not offer to repeat it.
        return isDeletion ? now : read(now.id).catch(() => now);
      }),
    },
    actions: {
      showList: (_, stage) => void navigate(listAddress(stage ?? 'draft'), { replace: true, ...AFTER_SAVING }),
    },
  });
  return useActorRef(machine, { input: { id } });
}

const isReady = (state: State): boolean => state.matches({ open: { work: 'ready' } });
export const hasFailed = (state: State): boolean => state.matches({ open: { work: { ready: 'failed' } } });

interface Controls {
  state: State;
  send: Lifecycle['send'];
  isBusy: boolean;
  /** For a button. A failure shows on the page, with a retry. */
  start: (type: Work['type'], task: Task) => void;
  /** For a form, which shows the failure itself and keeps what was typed. */
  submit: (type: Work['type'], task: Task) => Promise<void>;
}

export function useLifecycle(): Controls {
  const actor = use(LifecycleContext);
  if (!actor) throw new Error('This belongs inside a notification’s page.');
  const state = useSelector(actor, (snapshot) => snapshot);
  return {
    state,
    send: actor.send,
    isBusy: !isReady(state),
    start: (type, task) => actor.send({ type, task }),
    async submit(type, task) {
      if (!actor.getSnapshot().can({ type, task })) throw new ApiError('Another change is under way. Try again.', null);
      actor.send({ type, task });
      const end = await waitFor(actor, (next) => isReady(next) || next.matches('closed')).catch(() => null);
      if (!end?.context.fault) return;
      actor.send({ type: 'dismiss' });
      throw end.context.fault;
    },
  };
}
