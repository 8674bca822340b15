import type { ReactElement, ReactNode } from 'react';
import type { Notification } from '#contract/notifications';
import type { NamedEntity } from '#contract/notifications-recipients';
import { countOf } from '#contract/rules/count-of';
import { formatDate } from '#src/lib/format';
import { Loaded } from '#src/ui/loaded';
import { Notice } from '#src/ui/notice';
import { EntityNames } from '../entity-names';
import { hasGoLive, useGoLive } from './use-go-live';

function CustomerWarning({
  entities,
  problem,
  children,
}: {
  entities: NamedEntity[];
  problem: string;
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
      <EntityNames entities={entities} tab="dpa" />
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
            <CustomerWarning entities={late} problem="would be told too late">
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
              They block the start until you correct their contract’s findings, or set their terms here.
            </CustomerWarning>
            <LeftOutWarning entities={left_out} />
          </>
        );
      }}
    </Loaded>
  );
}
