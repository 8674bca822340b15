import { Trash2 } from 'lucide-react';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import type { Notification } from '#contract/notifications';
import { CATEGORY_LABELS } from '#contract/rules/notifications';
import { call } from '#src/lib/api';
import { useCan } from '#src/lib/session';
import { Button } from '#src/ui/button';
import { Row } from '#src/ui/layout';
import { Notice } from '#src/ui/notice';
import { PageBody, PageHeading } from '#src/ui/page';
import { TabRow } from '#src/ui/tabs';
import { toast } from '#src/ui/toast-store';
import { listAddress, STEP_LABELS, stepAddress, TABS, type Step } from './addresses';
import { confirmDeletion } from './confirm-deletion';
import { hasFailed, useLifecycle } from './lifecycle';
import { OpenIncidents } from './open-incidents';

/** It takes the focus, because the button that failed may be far down the page. */
function Failure(): ReactElement {
  const { state, send } = useLifecycle();
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.focus(), []);
  return (
    <div ref={box} tabIndex={-1}>
      <Notice tone="bad">
        <p>{state.context.fault?.message}</p>
        <Row>
          <Button $small onClick={() => send({ type: 'retry' })}>
            Try again
          </Button>
          <Button $small $look="quiet" onClick={() => send({ type: 'dismiss' })}>
            Dismiss
          </Button>
        </Row>
      </Notice>
    </div>
  );
}

/** What lies in the outbox has left the queue, but has reached nobody. */
function stageInWords({ stage, progress }: Notification): string {
  if (stage !== 'sent' || progress.outbox === 0) return TABS[stage].label;
  return progress.accepted + progress.by_hand > 0 ? 'Partly delivered' : 'Not delivered';
}

export function Frame({
  notification,
  steps,
  children,
}: {
  notification: Notification;
  steps: Step[];
  children: ReactNode;
}): ReactElement {
  const { notification_id, notification_name, notification_category, stage, incident_id } = notification;
  const { state, start } = useLifecycle();

  async function remove(): Promise<void> {
    await call('/api/notification/setup_delete_notification', { notification_id });
    toast('Notification deleted');
  }

  const deleteButton = useCan('user') && (
    <Button
      $look="quiet"
      busy={state.matches({ open: { work: 'deleting' } })}
      onClick={() => confirmDeletion(notification, () => start('delete', remove))}
    >
      <Trash2 /> Delete
    </Button>
  );
  return (
    <PageBody>
      <PageHeading
        title={notification_name}
        caption={`${CATEGORY_LABELS[notification_category]} · ${stageInWords(notification)}`}
        back={
          incident_id
            ? { to: `/insights/incidents/${incident_id}`, label: 'Incident' }
            : { to: listAddress(stage), label: 'Notifications' }
        }
        actions={deleteButton}
      />
      {steps.length > 1 && (
        <TabRow as="nav" aria-label="Steps">
          {steps.map((step) => (
            <NavLink key={step} to={stepAddress(step, notification_id)}>
              {STEP_LABELS[step]}
            </NavLink>
          ))}
        </TabRow>
      )}
      {hasFailed(state) && <Failure />}
      {notification_category === 'breach' && stage !== 'sent' && !incident_id && <OpenIncidents />}
      {children}
    </PageBody>
  );
}
