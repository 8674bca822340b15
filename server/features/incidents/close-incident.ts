import { FACT_LABELS, PARTIES, REQUIRED_FACTS } from '#contract/rules/incident-parts';
import { isOpen, lacksLateReason } from '#contract/rules/incidents';
import type { Actor } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import { toJson } from '#server/platform/database/json';
import type { Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import { withSources } from './breach-entities';
import { controllerDuties, customerDuties, sourceVendor, type Customer } from './duties';
import { assertOpen, noteChange, type IncidentRow } from './store';

const SETTLE = 'tell them, or record why not.';

export function beforeClosing(incident: IncidentRow, customers: Customer[]): string[] {
  const duties = controllerDuties(incident);
  const [first, ...others] = customers.filter(isOpen);
  return [
    ...(first ? [`${first.entity_name}${others.length > 0 ? ` and ${others.length} more` : ''}: ${SETTLE}`] : []),
    ...duties.filter(isOpen).map(({ party }) => `${PARTIES[party].name}: ${SETTLE}`),
    ...duties.filter(lacksLateReason).map(({ party }) => `${PARTIES[party].name}: give the reasons for the delay.`),
    ...REQUIRED_FACTS.filter((fact) => !incident[fact]).map((fact) => `In the record, fill in “${FACT_LABELS[fact]}”.`),
  ];
}

export async function closeIncident(tx: Tx, actor: Actor, incident: IncidentRow): Promise<void> {
  const { id: incident_id, account_id } = incident;
  assertOpen(incident);
  const customers = await customerDuties(tx, incident);
  const left = beforeClosing(incident, customers);
  if (left.length > 0) throw new Refusal(409, `This incident cannot be closed yet. ${left.join(' ')}`);

  for (const { entity_id, term, source } of await withSources(tx, account_id, customers)) {
    await tx
      .updateTable('incident_customers')
      .set({ terms: toJson({ term, source }) })
      .where((eb) => eb.and({ incident_id, entity_id }))
      .execute();
  }
  const [vendor] = await withSources(tx, account_id, await sourceVendor(tx, incident));
  const source_terms = vendor ? toJson({ term: vendor.term, source: vendor.source }) : null;
  await tx.updateTable('incidents').set({ closed_at: now(), source_terms }).where('id', '=', incident_id).execute();
  await noteChange(tx, actor, incident, { action: 'closed' });
}

export async function reopenIncident(tx: Tx, actor: Actor, incident: IncidentRow, reason: string): Promise<void> {
  if (!incident.closed_at) throw new Refusal(409, 'This incident is open already.');
  await tx
    .updateTable('incidents')
    .set({ closed_at: null, source_terms: null })
    .where('id', '=', incident.id)
    .execute();
  await tx.updateTable('incident_customers').set({ terms: null }).where('incident_id', '=', incident.id).execute();
  await noteChange(tx, actor, incident, { action: 'reopened', reason });
}
