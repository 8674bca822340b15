import type { Incident, ListedIncident } from '#contract/incidents';
import type { NamedEntity } from '#contract/notifications-recipients';
import { hasAddress } from '#contract/rules/breach-words';
import { isOpen } from '#contract/rules/incidents';
import type { Db } from '#server/platform/database/schema';
import { pageOf, type Paging } from '#server/platform/paging';
import {
  isCustomer,
  lacksRole,
  nameEntities,
  wasCustomer,
  withName,
  withSources,
  type EntityTest,
} from './breach-entities';
import { beforeClosing } from './close-incident';
import { customersFor } from './draft-notice';
import { controllerDuties, customerDuties, isOn, sourceVendor } from './duties';
import { readNoticedFacts } from './noticed-facts';
import { listOtherNotices } from './other-notices';
import { fieldsOf, listIncidents, listNotices, type IncidentRow } from './store';
import { customerStandings, tallyOf } from './tally';

/** Whoever may be affected without being on the list. The vendor at the source knows already. */
async function overlooked(db: Db, incident: IncidentRow, test: EntityTest): Promise<NamedEntity[]> {
  if (incident.closed_at) return [];
  const others = await nameEntities(db, incident.account_id, (eb) => eb.and([test(eb), eb.not(isOn(incident)(eb))]));
  return others.filter(({ entity_id }) => entity_id !== incident.source_entity_id);
}

export async function describeIncident(
  db: Db,
  incident: IncidentRow,
  { txt, ...paging }: Paging & { txt: string },
): Promise<Incident> {
  const { id, account_id, created_at, closed_at } = incident;
  // Read before the customers, so that a reader who sees nothing moving has also seen where it arrived.
  const notices = await listNotices(db, incident);
  const customers = await customerDuties(db, incident);
  const matches = withName(customers, txt);
  const [source = null] = await withSources(db, account_id, await sourceVendor(db, incident));
  const isOfCustomers = incident.affects_all || customers.length > 0 || controllerDuties(incident).length === 0;
  return {
    ...fieldsOf(incident),
    incident_id: id,
    created_at,
    closed_at,
    duties: controllerDuties(incident),
    customers: await withSources(db, account_id, pageOf(matches, paging)),
    total: matches.length,
    customer_tally: tallyOf(customers),
    to_draft: customersFor(customers, 'first').length,
    without_address: customers.filter((one) => isOpen(one) && !hasAddress(one)),
    missing_role: isOfCustomers ? await overlooked(db, incident, lacksRole) : [],
    archived: isOfCustomers ? await overlooked(db, incident, wasCustomer) : [],
    left_out: incident.affects_all ? await overlooked(db, incident, isCustomer) : [],
    source,
    notices,
    noticed_facts: await readNoticedFacts(db, incident),
    other_notices: await listOtherNotices(db, incident, customers),
    before_closing: beforeClosing(incident, customers),
  };
}

export async function describeRegister(db: Db, accountId: string): Promise<ListedIncident[]> {
  const incidents = [
    ...(await listIncidents(db, accountId, 'open')),
    ...(await listIncidents(db, accountId, 'closed')),
  ];
  const listed = [];
  for (const incident of incidents) {
    const duties = [...controllerDuties(incident), ...(await customerStandings(db, incident))];
    listed.push({ ...incident, incident_id: incident.id, tally: tallyOf(duties) });
  }
  return listed;
}
