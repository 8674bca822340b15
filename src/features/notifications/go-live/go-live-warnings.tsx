import type { ReactElement, ReactNode } from 'react';
import type { Notification } from '#contract/notifications';
import type { NamedEntity } from '#contract/notifications-recipients';
import { countOf } from '#contract/rules/count-of';
import { mayEndLater } from '#contract/rules/go-live';
import { call } from '#src/lib/api';
import { formatDate } from '#src/lib/format';
import { useCan } from '#src/lib/session';
import { EntityNames } from '#src/shared/entity-names';
import { Button } from '#src/ui/button';
import { Loaded } from '#src/ui/loaded';
import { Notice } from '#src/ui/notice';
import { useLifecycle } from '../lifecycle';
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

export function LeftOutWarning({ entities }: { entities: NamedEntity[] }): ReactElement {
  return (
    <CustomerWarning entities={entities} problem="left out of this notice">
      The go-live date does not cover them. That is right only if the sub-processor will get none of their data.
    </CustomerWarning>
  );
}

function PutOff({ notification, day }: { notification: Notification; day: string }): ReactElement | null {
  const { start } = useLifecycle();
  if (!useCan('user')) return null;
  const edit = {
    notification_id: notification.notification_id,
    field_to_update: 'start_date',
    update_info: day,
  } as const;
  return (
    <Button $small onClick={() => start('save', () => call('/api/notification/setup_edit_notification', edit))}>
      Start on {formatDate(day)} instead
    </Button>
  );
}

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
              action={safeDay && <PutOff notification={notification} day={safeDay} />}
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
            <CustomerWarning
              entities={entities.filter(({ standing }) => standing === 'unknown_terms')}
              problem="with unknown terms"
            >
              They block the start until you correct their contract’s findings, or choose “Set terms” in their message’s
              menu.
            </CustomerWarning>
            <CustomerWarning
              entities={entities.filter(({ terms }) => mayEndLater(terms))}
              problem="with a period in business days"
            >
              Proviso knows no public holidays, so allow a day more for each that falls before the start.
            </CustomerWarning>
            <LeftOutWarning entities={left_out} />
          </>
        );
      }}
    </Loaded>
  );
}
