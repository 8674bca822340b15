import { randomUUID } from 'node:crypto';
import type { Input } from '#contract/calls';
import type { IncidentFields } from '#contract/incidents';
import { byId } from '#contract/rules/by-id';
import { FACTS } from '#contract/rules/incident-parts';
import { MOMENTS } from '#contract/rules/incidents';
import { spellDate } from '#contract/rules/spell-date';
import { spellInstant, wallClock } from '#contract/rules/time-zones';
import { namedEntity } from '#server/features/notifications/recipients/store';
import type { Actor } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import { toJson } from '#server/platform/database/json';
import type { Tx } from '#server/platform/database/schema';
import { assertNoneChanged } from '#server/platform/errors';
import { addCustomers } from './change-customers';
import { assertInOrder } from './check-times';
import { assertOpen, fieldsOf, getIncident, noteChange, type IncidentRow } from './store';

type Field = keyof IncidentFields;

const BLANK = {
  ...byId(FACTS, () => ''),
  suspected_at: null,
  occurred_at: null,
  controller_eu: false,
  controller_uk: false,
  source_entity_id: null,
  source_aware_at: null,
};

function switchesOf({ controller_eu, controller_uk }: IncidentFields): Pick<IncidentRow, `controller_${'eu' | 'uk'}`> {
  return { controller_eu: Number(controller_eu), controller_uk: Number(controller_uk) };
}

/** The history is read by people: a time stands there with its zone, and the vendor by name. */
async function inWords(tx: Tx, accountId: string, fields: IncidentFields): Promise<Record<Field, unknown>> {
  const { source_entity_id: vendor, time_zone } = fields;
  return {
    ...fields,
    ...byId(MOMENTS, (field) => fields[field] && spellInstant(fields[field], time_zone)),
    source_entity_id: vendor && (await namedEntity(tx, accountId, vendor)).entity_name,
  };
}

export async function createIncident(
  tx: Tx,
  actor: Actor,
  { affected, ...given }: Input<'/api/incident/new'>,
): Promise<string> {
  const incident_name = `Incident of ${spellDate(wallClock(given.aware_at, given.time_zone).slice(0, 10))}`;
  const fields = { ...BLANK, incident_name, ...given };
  const words = await inWords(tx, actor.accountId, fields);
  assertInOrder(fields);
  const incident: IncidentRow = {
    ...fields,
    ...switchesOf(fields),
    id: randomUUID(),
    account_id: actor.accountId,
    created_at: now(),
    affects_all: 0,
    outcomes: toJson({}),
    source_terms: null,
    closed_at: null,
  };
  await tx.insertInto('incidents').values(incident).execute();
  await noteChange(tx, actor, incident, { action: 'recorded', field: 'aware_at', after: words.aware_at });
  await addCustomers(tx, actor, incident, affected);
  return incident.id;
}

export async function editIncident(tx: Tx, actor: Actor, input: Input<'/api/incident/edit'>): Promise<void> {
  const { update_data: changes, previous_data } = input;
  const incident = await getIncident(tx, actor.accountId, input.incident_id);
  const stored = fieldsOf(incident);
  const fields = { ...stored, ...changes };
  const [before, after] = [await inWords(tx, actor.accountId, stored), await inWords(tx, actor.accountId, fields)];
  assertOpen(incident);
  assertNoneChanged(changes, previous_data, stored);
  assertInOrder(fields);

  const columns = { ...changes, ...switchesOf(fields) };
  await tx.updateTable('incidents').set(columns).where('id', '=', incident.id).execute();
  for (const field of Object.keys(changes) as Field[]) {
    if (fields[field] !== stored[field])
      await noteChange(tx, actor, incident, { action: 'updated', field, before: before[field], after: after[field] });
  }
}

export async function deleteIncident(tx: Tx, actor: Actor, incident: IncidentRow): Promise<void> {
  await tx.deleteFrom('incidents').where('id', '=', incident.id).execute();
  await noteChange(tx, actor, incident, { action: 'deleted', before: incident.what_happened });
}
