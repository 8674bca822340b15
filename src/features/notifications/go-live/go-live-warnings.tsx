import { useState, type ReactElement, type ReactNode } from 'react';
import type { Notification } from '#contract/notifications';
import type { NamedEntity } from '#contract/notifications-recipients';
import type { EntityClearance } from '#contract/notifications-sent';
import { countOf } from '#contract/rules/count-of';
import { mayEndLater } from '#contract/rules/go-live';
import type { Task } from '#machines/notification';
import { call } from '#src/lib/api';
import { formatDate } from '#src/lib/format';
import { useCan } from '#src/lib/session';
import { EntityNames } from '#src/shared/entity-names';
import { Button } from '#src/ui/button';
import { Loaded } from '#src/ui/loaded';
import { Notice } from '#src/ui/notice';
import { useLifecycle } from '../lifecycle';
import { TermsDialog } from './terms-dialog';
import { hasGoLive, useGoLive } from './use-go-live';

function CustomerWarning({
  entities,
  problem,
  action,
  children,
}: {
  entities: NamedEntity[];
  problem: string;
  action?: ReactNode;
  children: ReactNode;
}): ReactElement | null {
  if (entities.length === 0) return null;
  return (
    <Notice tone="warning">
      <p>
        <strong>
          {countOf(entities.length, 'customer')} {problem}.
        </strong>{' '}
        {children}
      </p>
      <p>
        <EntityNames entities={entities} tab="dpa" />
      </p>
      {action}
    </Notice>
  );
}

function Remedy({ task, children }: { task: Task; children: ReactNode }): ReactElement | null {
  const { start } = useLifecycle();
  if (!useCan('user')) return null;
  return (
    <Button $small onClick={() => start('save', task)}>
      {children}
    </Button>
  );
}

export function LeftOutWarning({
  notificationId,
  entities,
}: {
  notificationId: string;
  entities: NamedEntity[];
}): ReactElement {
  const entity_ids = entities.map(({ entity_id }) => entity_id);
  const add: Task = () => call('/api/notification/que_add_entities', { notification_id: notificationId, entity_ids });
  return (
    <CustomerWarning
      entities={entities}
      problem="left out of this notice"
      action={<Remedy task={add}>Add to the queue</Remedy>}
    >
      The go-live date does not cover them. That is right only if the sub-processor will get none of their data.
    </CustomerWarning>
  );
}

export function UnknownTermsWarning({
  notificationId,
  entities,
}: {
  notificationId: string;
  entities: EntityClearance[];
}): ReactElement {
  const mayWrite = useCan('user');
  const unknown = entities.filter(({ standing }) => standing === 'unknown_terms');
  // Those of the moment when it opened, since saving takes them off the list.
  const [[first, ...rest], setEditing] = useState<EntityClearance[]>([]);
  return (
    <>
      <CustomerWarning
        entities={unknown}
        problem="with unknown terms"
        action={
          mayWrite && (
            <Button $small onClick={() => setEditing(unknown)}>
              Set their terms
            </Button>
          )
        }
      >
        They block the start until you correct their contract’s findings, or set their terms for this notice.
      </CustomerWarning>
      {first && (
        <TermsDialog notificationId={notificationId} entities={[first, ...rest]} onClose={() => setEditing([])} />
      )}
    </>
  );
}

const setStart =
  (notification_id: string, day: string): Task =>
  () =>
    call('/api/notification/setup_edit_notification', {
      notification_id,
      field_to_update: 'start_date',
      update_info: day,
    });

/** What would go wrong if the rest of the queue were sent today. */
export function GoLiveWarnings({ notification }: { notification: Notification }): ReactElement | null {
  const query = useGoLive(notification);
  if (!hasGoLive(notification) || query.isPending) return null;
  return (
    <Loaded query={query}>
      {({ start_date, entities, left_out }) => {
        const late = entities.filter(({ too_late, standing }) => too_late && standing === 'not_sent');
        const safeDay = late
          .map(({ earliest }) => earliest ?? '')
          .sort()
          .at(-1);
        return (
          <>
            {!start_date && (
              <Notice tone="warning">
                No intended start is set, so nobody’s notice period can be checked against it.
              </Notice>
            )}
            <CustomerWarning
              entities={late}
              problem="would be told too late"
              action={
                safeDay && (
                  <Remedy task={setStart(notification.notification_id, safeDay)}>
                    Start on {formatDate(safeDay)} instead
                  </Remedy>
                )
              }
            >
              {start_date &&
                safeDay &&
                `You intend to start on ${formatDate(start_date)}, but their contracts allow no day before ${formatDate(safeDay)}.`}
            </CustomerWarning>
            <CustomerWarning
              entities={entities.filter(({ lacks_button }) => lacks_button)}
              problem="must consent, but would get no “I agree” button"
            >
              Change their recipients’ buttons, or record their consent by hand later.
            </CustomerWarning>
            <UnknownTermsWarning notificationId={notification.notification_id} entities={entities} />
            <CustomerWarning
              entities={entities.filter(({ terms }) => mayEndLater(terms))}
              problem="with a period in business days"
            >
              Proviso knows no public holidays, so allow a day more for each that falls before the start.
            </CustomerWarning>
            <LeftOutWarning notificationId={notification.notification_id} entities={left_out} />
          </>
        );
      }}
    </Loaded>
  );
}
