import type { ReactElement } from 'react';
import { spellInstant } from '#contract/rules/time-zones';
import { useRead } from '#src/lib/queries';
import { HistoryList } from '#src/shared/history-list';
import { Loaded } from '#src/ui/loaded';
import { useIncident } from './use-incident';

export function IncidentHistoryPage(): ReactElement {
  const { incident_id, time_zone } = useIncident();
  return (
    <Loaded query={useRead('/api/incident/get_history', { incident_id })}>
      {({ history }) => (
        <HistoryList
          history={history.map((entry) => ({ ...entry, subject_name: null }))}
          formatTime={(at) => spellInstant(at, time_zone)}
        />
      )}
    </Loaded>
  );
}
