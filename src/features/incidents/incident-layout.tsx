import { useEffect, type ReactElement } from 'react';
import { NavLink, Outlet, useParams } from 'react-router-dom';
import { spellInstant } from '#contract/rules/time-zones';
import { useRead, useRefreshOnChange } from '#src/lib/queries';
import { useListParams } from '#src/lib/use-list-params';
import { LoadedPage, PageBody, PageHeading } from '#src/ui/page';
import { TabRow } from '#src/ui/tabs';
import { incidentAddress, REGISTER } from './addresses';
import { IncidentActions } from './incident-actions';
import { PrintStyle } from './print-style';

const BACK = { to: REGISTER, label: 'Incidents' };
/** Colleagues work down the same list, and must not ring one customer twice. */
const REFRESH_MS = 15_000;
const TABS = { '': 'Deadlines', '/record': 'Record', '/history': 'History' };

function OneIncident({ id }: { id: string }): ReactElement {
  const { txt, page, recordsPerPage } = useListParams();
  const query = useRead(
    '/api/incident/get',
    { incident_id: id, txt, page, recordsPerPage },
    { keepPrevious: true, isPending: ({ notices }) => notices.some(({ is_moving }) => is_moving) },
  );
  useRefreshOnChange(query.data?.notices.some(({ is_moving }) => is_moving));
  const { refetch } = query;
  useEffect(() => {
    const timer = setInterval(() => document.hidden || void refetch(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [refetch]);
  return (
    <LoadedPage query={query} back={BACK}>
      {(incident) => {
        const { incident_name, aware_at, closed_at, time_zone } = incident;
        const closed = closed_at ? ` · Closed ${spellInstant(closed_at, time_zone)}` : '';
        return (
          <PageBody>
            <PrintStyle />
            <PageHeading
              title={incident_name}
              caption={`Aware since ${spellInstant(aware_at, time_zone)}${closed}`}
              back={BACK}
              actions={<IncidentActions incident={incident} />}
            />
            <TabRow as="nav" aria-label="Incident" data-screen-only>
              {Object.entries(TABS).map(([path, label]) => (
                <NavLink key={path} to={incidentAddress(id) + path} end>
                  {label}
                </NavLink>
              ))}
            </TabRow>
            <Outlet context={incident} />
          </PageBody>
        );
      }}
    </LoadedPage>
  );
}

/** The key keeps one incident's deadlines from showing while another's load. */
export function IncidentLayout(): ReactElement {
  const { id = '' } = useParams();
  return <OneIncident key={id} id={id} />;
}
