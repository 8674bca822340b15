import { Check, CircleDot, ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ListedIncident } from '#contract/incidents';
import { spellInstant } from '#contract/rules/time-zones';
import { useRead } from '#src/lib/queries';
import { LookBadge } from '#src/shared/email-state';
import { EmptyState } from '#src/ui/empty-state';
import { Card, Muted, Row } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { RowLink, Table, type Column } from '#src/ui/table';
import { incidentAddress } from './addresses';
import { BreachFrame } from './breach-frame';
import { Countdown } from './clocks';
import { countsInWords } from './counts-in-words';

function progressOf({ tally: { open, told, not_notified } }: ListedIncident): string {
  return countsInWords({ 'still to tell': open, told, 'not notified': not_notified }) || 'Nobody listed';
}

function State({ incident: { closed_at, tally } }: { incident: ListedIncident }): ReactElement {
  if (closed_at) return <LookBadge look={['good', Check]}>Closed</LookBadge>;
  if (tally.open === 0) return <LookBadge look={['neutral', CircleDot]}>Open</LookBadge>;
  return (
    <Row $gap={1}>
      {tally.due_now > 0 && <Countdown dueAt={null} />}
      {tally.next_deadline && <Countdown dueAt={tally.next_deadline} />}
    </Row>
  );
}

const COLUMNS: Column<ListedIncident>[] = [
  {
    heading: 'Incident',
    cell: ({ incident_id, incident_name, aware_at, time_zone }) => (
      <>
        <RowLink to={incidentAddress(incident_id)}>{incident_name}</RowLink>
        <Muted>Aware since {spellInstant(aware_at, time_zone)}</Muted>
      </>
    ),
  },
  { heading: 'Notifications', width: '28%', cell: progressOf },
  { heading: 'State', width: '28%', cell: (incident) => <State incident={incident} /> },
];

export function RegisterPage(): ReactElement {
  return (
    <BreachFrame section="Incidents">
      <Loaded query={useRead('/api/incident/list', {})}>
        {({ incidents }) =>
          incidents.length > 0 ? (
            <Table label="Incidents" columns={COLUMNS} items={incidents} keyOf={({ incident_id }) => incident_id} />
          ) : (
            <Card>
              <EmptyState icon={ShieldCheck} title="No incidents">
                Record every breach here, even one that needs no notice. Say when you became aware and who is affected,
                and Proviso works out each deadline.
              </EmptyState>
            </Card>
          )
        }
      </Loaded>
    </BreachFrame>
  );
}
