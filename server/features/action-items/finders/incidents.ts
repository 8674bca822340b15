import { countOf } from '#contract/rules/count-of';
import { PARTIES } from '#contract/rules/incident-parts';
import { isOpen } from '#contract/rules/incidents';
import { controllerDuties } from '#server/features/incidents/duties';
import { listIncidents, type IncidentRow } from '#server/features/incidents/store';
import { customerStandings, tallyOf } from '#server/features/incidents/tally';
import type { Db } from '#server/platform/database/schema';
import type { Finder, Found } from '../found';

/** What is owed without undue delay is sorted by when we became aware. */
async function itemsOf(db: Db, incident: IncidentRow): Promise<Found[]> {
  const { id, incident_name: title, aware_at } = incident;
  function item(kind: Found['kind'], whom: string, detail: string, dueAt: string | null): Found {
    const deadline = dueAt ?? aware_at;
    const link = `/insights/incidents/${id}`;
    return {
      kind,
      subjectId: `${id}-${whom}`,
      title,
      detail,
      link,
      deadline,
      dueNow: !dueAt,
      cause: `${detail} ${deadline}`,
    };
  }
  const { open, due_now, next_deadline } = tallyOf(await customerStandings(db, incident));
  const customers = [
    { whom: 'now', count: due_now, when: 'now', dueAt: null },
    { whom: 'timed', count: open - due_now, when: 'by a contract’s deadline', dueAt: next_deadline },
  ];
  const duties = [
    ...customers
      .filter(({ count }) => count > 0)
      .map(({ whom, count, when, dueAt }) =>
        item('breach_notice_due_list', whom, `${countOf(count, 'customer')} to tell ${when}`, dueAt),
      ),
    ...controllerDuties(incident)
      .filter(isOpen)
      .map(({ party, due_at }) => {
        const { isAuthority, name } = PARTIES[party];
        if (isAuthority) return item('authority_deadline_list', party, name, due_at);
        return item('breach_notice_due_list', party, `${name}: tell them if the risk is high`, due_at);
      }),
  ];
  if (duties.length > 0) return duties;
  return [{ kind: 'open_incident_list', subjectId: id, title, link: `/insights/incidents/${id}/record` }];
}

export const findIncidentItems: Finder = async (db, accountId) => {
  const incidents = await listIncidents(db, accountId, 'open');
  return (await Promise.all(incidents.map((incident) => itemsOf(db, incident)))).flat();
};
