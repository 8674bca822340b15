import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { countOf } from '#contract/rules/count-of';
import { useAction } from '#src/lib/queries';
import { Button } from '#src/ui/button';
import { Notice } from '#src/ui/notice';
import { noticeAddress } from '../addresses';
import { useCanChange, useIncident } from '../use-incident';

export function CountButton(change: { notification_id: string; counts: boolean }): ReactElement | null {
  const { incident_id } = useIncident();
  const count = useAction('/api/incident/count_notice');
  if (!useCanChange()) return null;
  return (
    <Button $small busy={count.isPending} onClick={() => count.mutate({ incident_id, ...change })}>
      {change.counts ? 'Count it for this incident' : 'Do not count it'}
    </Button>
  );
}

/** They stand above the button that would write to the same customers again. */
export function OtherNotices(): ReactElement[] {
  return useIncident().other_notices.map(({ notification_id, notification_name, stage, customers }) => (
    <Notice key={notification_id} tone="warning">
      <p>
        <strong>{`A breach notice ${stage === 'que' ? 'was queued for' : 'has reached'} ${countOf(customers, 'customer')} listed as still to tell.`}</strong>{' '}
        <Link to={noticeAddress(stage, notification_id)}>{notification_name}</Link> was written under Notifications. If
        it is about this breach, count it, so that nobody is told twice.
      </p>
      <CountButton notification_id={notification_id} counts />
    </Notice>
  ));
}
