import type { z } from 'zod';
import type { Outcome } from '#contract/incident-duties';
import type { incidentCalls } from '#contract/incidents';
import { PARTIES, type Party } from '#contract/rules/incident-parts';
import { dutyOf, isOpen, isQueuedFor, isReached, lacksLateReason } from '#contract/rules/incidents';
import { spellInstant } from '#contract/rules/time-zones';
import type { Actor } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import { fromJson, toJson } from '#server/platform/database/json';
import type { Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import { getCustomer } from './change-customers';
import { assertToldInOrder } from './check-times';
import { dropFromDrafts } from './draft-notice';
import { controllerDuties, customerDuties, type Customer } from './duties';
import { assertOpen, getIncident, noteChange, type IncidentRow } from './store';

type Request = z.output<(typeof incidentCalls)['/api/incident/record_outcome']['input']>;

interface Change {
  incident: IncidentRow;
  outcome: Outcome | null;
  seen: Request['previous_data'];
}

function inWords(name: string, outcome: Outcome | null, zone: string): string | null {
  if (!outcome) return null;
  if (outcome.kind === 'not_notified') return `${name}: not notified. ${outcome.reason}`;
  const delay = outcome.late_reason && `\nReasons for the delay: ${outcome.late_reason}`;
  return `${name}: told on ${spellInstant(outcome.at, zone)}. ${outcome.how}${delay}`;
}

/** Refuses to replace what the user has not seen, and otherwise writes the history. */
function replace(
  tx: Tx,
  actor: Actor,
  { incident, outcome, seen }: Change,
  { name, entityId, stored }: { name: string; entityId?: string; stored: Outcome | null },
): Promise<void> {
  const [before, after] = [stored, outcome].map((one) => inWords(name, one, incident.time_zone));
  if (seen !== undefined && seen !== (stored?.recorded_at ?? null))
    throw new Refusal(409, `Somebody else has just changed this${before ? ` to “${before}”` : ''}.`, {
      code: 'conflict',
    });
  const action = outcome ? 'outcome_recorded' : 'outcome_withdrawn';
  return noteChange(tx, actor, incident, { action, entityId, before, after });
}

async function recordForParty(tx: Tx, actor: Actor, change: Change, party: Party): Promise<void> {
  const { incident, outcome } = change;
  const duty = controllerDuties(incident).find((one) => one.party === party);
  if (!duty) throw new Refusal(409, 'The record does not say that we are controller there.');
  if (lacksLateReason(dutyOf(duty.due_at, outcome, [], incident.time_zone)))
    throw new Refusal(400, 'This is after the 72 hours. Give the reasons for the delay.', { field: 'late_reason' });
  await replace(tx, actor, change, { name: PARTIES[party].name, stored: duty.outcome });
  const outcomes = toJson({ ...fromJson(incident.outcomes), [party]: outcome ?? undefined });
  await tx.updateTable('incidents').set({ outcomes }).where('id', '=', incident.id).execute();
}

async function recordForCustomers(tx: Tx, actor: Actor, change: Change, customers: Customer[]): Promise<void> {
  const { incident, outcome } = change;
  const isDeclined = outcome?.kind === 'not_notified';
  for (const customer of customers) {
    const { entity_id, entity_name, outcome: stored } = customer;
    if (isDeclined && isReached(customer)) throw new Refusal(409, `A notice has already reached ${entity_name}.`);
    if (isDeclined && isQueuedFor(customer))
      throw new Refusal(409, `A notice is queued for ${entity_name}. Take it out of the queue first.`);
    await replace(tx, actor, change, { name: entity_name, entityId: entity_id, stored });
    await tx
      .updateTable('incident_customers')
      .set({ outcome: outcome && toJson(outcome) })
      .where((eb) => eb.and({ incident_id: incident.id, entity_id }))
      .execute();
  }
  const ids = customers.map(({ entity_id }) => entity_id);
  if (isDeclined) await dropFromDrafts(tx, actor, incident, ids);
}

export async function recordOutcome(tx: Tx, actor: Actor, request: Request): Promise<void> {
  const incident = await getIncident(tx, actor.accountId, request.incident_id);
  const named = request.party === 'customer' ? [await getCustomer(tx, incident, request.entity_id)] : [];
  assertOpen(incident);
  if (request.outcome?.kind === 'told') assertToldInOrder(request.outcome.at, incident);
  const outcome = request.outcome && { ...request.outcome, recorded_by: actor.name, recorded_at: now() };
  const change = { incident, outcome, seen: request.previous_data };

  if (request.party === 'customer') return recordForCustomers(tx, actor, change, named);
  if (request.party !== 'remaining_customers') return recordForParty(tx, actor, change, request.party);
  return recordForCustomers(tx, actor, change, (await customerDuties(tx, incident)).filter(isOpen));
}
