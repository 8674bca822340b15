import { Fragment, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useRead } from '#src/lib/queries';
import { Notice } from '#src/ui/notice';

/** For a breach notice that belongs to no incident, and may repeat one that a colleague has sent from there. */
export function OpenIncidents(): ReactElement | null {
  const open = useRead('/api/incident/list', {}).data?.incidents.filter(({ closed_at }) => !closed_at) ?? [];
  if (open.length === 0) return null;
  return (
    <Notice tone="warning">
      <p>
        <strong>This notice belongs to no incident.</strong> Before you send it, see who has been told already in{' '}
        {open.map(({ incident_id, incident_name }, index) => (
          <Fragment key={incident_id}>
            {index > 0 && ', '}
            <Link to={`/insights/incidents/${incident_id}`}>{incident_name}</Link>
          </Fragment>
        ))}
        . Once it is queued, you can count it there.
      </p>
    </Notice>
  );
}
