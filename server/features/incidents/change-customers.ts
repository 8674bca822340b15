import type { Affected } from '#contract/incidents';
import type { NamedEntity } from '#contract/notifications-recipients';
import { namedEntity } from '#server/features/notifications/recipients/store';
import type { Actor } from '#server/platform/actor';
import { inBatches } from '#server/platform/database/batches';
import type { Db, Tx } from '#server/platform/database/schema';
import { found, Refusal } from '#server/platform/errors';
import { isCustomer, nameEntities } from './breach-entities';
import { dropFromDrafts } from './draft-notice';
import { customerDuties, isOn, type Customer } from './duties';
import { assertOpen, noteChange, type IncidentRow } from './store';

/** Any entity may be chosen: a missing role must not hold a notice up. */
async function nameAffected(db: Db, accountId: string, affected: Affected): Promise<NamedEntity[]> {
  if (affected === 'all') return nameEntities(db, accountId, isCustomer);
  if (affected.length === 0) return [];
  const entities = await nameEntities(db, accountId, (eb) => eb('id', 'in', affected));
  return found(entities.length === new Set(affected).size ? entities : undefined, 'entity');
}

export async function addCustomers(tx: Tx, actor: Actor, incident: IncidentRow, affected: Affected): Promise<void> {
  const { id: incident_id, account_id } = incident;
  const chosen = await nameAffected(tx, account_id, affected);
  assertOpen(incident);
  const already = new Set((await nameEntities(tx, account_id, isOn(incident))).map(({ entity_id }) => entity_id));
  const added = chosen.filter(({ entity_id }) => !already.has(entity_id));
  for (const batch of inBatches(added)) {
    const rows = batch.map(({ entity_id }) => ({ account_id, incident_id, entity_id }));
    await tx.insertInto('incident_customers').values(rows).execute();
  }
  if (affected === 'all')
    await tx.updateTable('incidents').set({ affects_all: 1 }).where('id', '=', incident_id).execute();
  const names = added.map(({ entity_name }) => entity_name).join(', ');
  if (names) await noteChange(tx, actor, incident, { action: 'customers_added', after: names });
}

export async function getCustomer(db: Db, incident: IncidentRow, entityId: string): Promise<Customer> {
  const { entity_name } = await namedEntity(db, incident.account_id, entityId);
  const customer = (await customerDuties(db, incident)).find(({ entity_id }) => entity_id === entityId);
  if (!customer) throw new Refusal(409, `${entity_name} is not on this incident.`);
  return customer;
}

export async function removeCustomer(tx: Tx, actor: Actor, incident: IncidentRow, entityId: string): Promise<void> {
  const { entity_id, entity_name, standing, attempt } = await getCustomer(tx, incident, entityId);
  assertOpen(incident);
  if (standing !== 'open' || attempt)
    throw new Refusal(409, `There is a notice or a decision for ${entity_name}, so it stays on the record.`);
  await tx
    .deleteFrom('incident_customers')
    .where((eb) => eb.and({ incident_id: incident.id, entity_id }))
    .execute();
  await tx.updateTable('incidents').set({ affects_all: 0 }).where('id', '=', incident.id).execute();
  await dropFromDrafts(tx, actor, incident, [entity_id]);
  await noteChange(tx, actor, incident, { action: 'customer_removed', entityId, before: entity_name });
}
