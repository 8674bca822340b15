import type { BreachEntity } from '#contract/breach-list';
import type { ControllerDuty, CustomerDuty, Duty } from '#contract/incident-duties';
import { AUTHORITY_PERIOD, deadlineOf, endOf } from '#contract/rules/breach-deadlines';
import { PARTIES, PARTY_IDS } from '#contract/rules/incident-parts';
import { byUrgency, dutyOf } from '#contract/rules/incidents';
import { fromJson, fromOptionalJson } from '#server/platform/database/json';
import type { Db } from '#server/platform/database/schema';
import { readEntities, type EntityTest, type Unquoted } from './breach-entities';
import { readDeliveries } from './deliveries';
import type { IncidentRow } from './store';

export type Customer = Omit<CustomerDuty, 'source'> & Unquoted;

export function isOn({ id }: IncidentRow): EntityTest {
  return (eb) =>
    eb('entities.id', 'in', eb.selectFrom('incident_customers').select('entity_id').where('incident_id', '=', id));
}

/** A duty whose outcome was recorded stays on the record, even if the role is unticked later. */
export function controllerDuties(incident: IncidentRow): ControllerDuty[] {
  const { aware_at, time_zone } = incident;
  const outcomes = fromJson(incident.outcomes);
  return PARTY_IDS.filter((party) => incident[PARTIES[party].when] || outcomes[party]).map((party) => {
    const dueAt = PARTIES[party].isAuthority ? endOf(AUTHORITY_PERIOD, aware_at, time_zone) : null;
    return { party, ...dutyOf(dueAt, outcomes[party] ?? null, [], time_zone) };
  });
}

function withKept(entity: Unquoted, kept: Pick<BreachEntity, 'term' | 'source'> | null): Unquoted {
  return kept ? { ...entity, ...kept, analysis_id: null } : entity;
}

/** The most urgent first. Deadlines are worked out afresh, so a corrected period or time moves them. */
export async function customerDuties(db: Db, incident: IncidentRow): Promise<Customer[]> {
  const rows = await db.selectFrom('incident_customers').selectAll().where('incident_id', '=', incident.id).execute();
  const stored = new Map(rows.map((row) => [row.entity_id, row]));
  const deliveryTo = await readDeliveries(db, incident);
  const customers = (await readEntities(db, incident.account_id, isOn(incident))).map((current) => {
    const { terms = null, outcome = null } = stored.get(current.entity_id) ?? {};
    const entity = withKept(current, fromOptionalJson(terms));
    const { tellings, attempt } = deliveryTo(entity.entity_id);
    const duty = dutyOf(deadlineOf(entity.term, incident), fromOptionalJson(outcome), tellings, incident.time_zone);
    return { ...entity, ...duty, attempt };
  });
  return customers.sort(byUrgency);
}

/** The vendor where the breach began, and by when it had to tell us. */
export async function sourceVendor(db: Db, incident: IncidentRow): Promise<(Unquoted & Pick<Duty, 'due_at'>)[]> {
  const { account_id, source_entity_id: id, source_aware_at: aware_at, source_terms } = incident;
  if (!id) return [];
  return (await readEntities(db, account_id, (eb) => eb('entities.id', '=', id))).map((current) => {
    const vendor = withKept(current, fromOptionalJson(source_terms));
    return { ...vendor, due_at: aware_at && deadlineOf(vendor.term, { ...incident, aware_at, suspected_at: null }) };
  });
}
