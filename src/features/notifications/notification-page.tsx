import { useQueryClient } from '@tanstack/react-query';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { Navigate, useLocation, useParams } from 'react-router-dom';
import type { Notification } from '#contract/notifications';
import { countIn, MOVING_STATES, type Stage } from '#contract/rules/notifications';
import { useRead } from '#src/lib/queries';
import { LoadFailure } from '#src/ui/loaded';
import { LoadedPage, LoadingPage, PageBody, PageHeading } from '#src/ui/page';
import { AFTER_SAVING } from '#src/ui/unsaved-changes';
import { listAddress, openSteps, stepAddress, TABS, type Step } from './addresses';
import { DraftStep } from './draft/draft-step';
import { NewStep } from './draft/new-step';
import { Frame } from './frame';
import { GET_NOTIFICATION, LifecycleContext, useLifecycle, useNewLifecycle } from './lifecycle';
import { QueueStep } from './queue/queue-step';
import { RecipientsStep } from './recipients/recipients-step';
import { SentStep } from './sent/sent-step';

const STEPS: Record<Step, (props: { notification: Notification }) => ReactNode> = {
  drafts: DraftStep,
  recipients: RecipientsStep,
  que: QueueStep,
  sent: SentStep,
};
const BACK = { to: listAddress('que'), label: 'Notifications' };

function Opened({ id, stage }: { id: string; stage: Stage }): ReactNode {
  const { state, send, isBusy } = useLifecycle();
  const client = useQueryClient();
  const asked = useLocation().pathname.split('/')[2];
  const query = useRead(
    GET_NOTIFICATION,
    { notification_id: id },
    { isPending: ({ progress }) => state.hasTag('send') || countIn(progress, MOVING_STATES) > 0 },
  );
  const [serverStage, counts] = [query.data?.stage, JSON.stringify(query.data?.progress)];

  useEffect(() => {
    if (serverStage && !isBusy) send({ type: 'stage.read', place: { id, stage: serverStage } });
  }, [send, id, serverStage, isBusy]);
  // Only the counts are polled. The lists follow when those move.
  useEffect(
    () =>
      void client.invalidateQueries({
        predicate: ({ queryKey }) => /que_get|show_sent|go_live/.test(String(queryKey[0])),
      }),
    [client, counts],
  );

  return (
    <LoadedPage query={query} back={BACK}>
      {(notification) => {
        const steps = openSteps(stage, notification.progress);
        const step = steps.find((one) => one === asked);
        if (!step) return <Navigate to={stepAddress(TABS[stage].group, id)} replace {...AFTER_SAVING} />;
        const Shown = STEPS[step];
        return (
          <Frame notification={notification} steps={steps}>
            <Shown notification={notification} />
          </Frame>
        );
      }}
    </LoadedPage>
  );
}

function Screen(): ReactNode {
  const { state, send } = useLifecycle();
  const { id, stage, fault } = state.context;
  if (state.matches('open')) return id && stage ? <Opened id={id} stage={stage} /> : <NewStep />;
  if (!state.matches('unavailable')) return <LoadingPage />;
  return (
    <PageBody>
      <PageHeading title="This page could not be loaded" back={BACK} />
      <LoadFailure onRetry={() => send({ type: 'retry' })}>{fault?.message}</LoadFailure>
    </PageBody>
  );
}

function Lifecycle({ id }: { id: string | null }): ReactElement {
  return (
    <LifecycleContext value={useNewLifecycle(id)}>
      <Screen />
    </LifecycleContext>
  );
}

/** Serves all five addresses of a notification, and moves to the one that its stage calls for. */
export function NotificationPage(): ReactElement {
  const { id = null } = useParams();
  return <Lifecycle key={id} id={id} />;
}
