import type { OtherNotice } from '#contract/incidents';
import { addDays } from '#contract/rules/count-days';
import { groupBy } from '#contract/rules/group-by';
import { isOpen, isQueuedFor, isReached, WAITING_STATES } from '#contract/rules/incidents';
import { getNotification, isDraft, summarise } from '#server/features/notifications/store';
import type { Actor } from '#server/platform/actor';
import type { Db, Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import { dropFromDrafts } from './draft-notice';
import { customerDuties, type Customer } from './duties';
import { assertOpen, noteChange, type IncidentRow } from './store';

/** People send the notice first and record the incident afterwards, with the time left at "now". */
const DAYS_BEFORE = 7;

/** Breach notices that may have told customers who show as still to tell. Only a person knows which breach was meant. */
export async function listOtherNotices(db: Db, incident: IncidentRow, customers: Customer[]): Promise<OtherNotice[]> {
  const { account_id, suspected_at, aware_at, closed_at } = incident;
  const waiting = new Set(customers.filter(isOpen).map(({ entity_id }) => entity_id));
  if (closed_at || waiting.size === 0) return [];
  const since = addDays((suspected_at ?? aware_at).slice(0, 10), -DAYS_BEFORE);
  const counted = db.selectFrom('incident_notices').select('notification_id').where('account_id', '=', account_id);
  const addressees = await db
    .selectFrom('notifications')
    .innerJoin('notification_emails as sent', 'sent.notification_id', 'notifications.id')
    .select(['notification_id', 'entity_id'])
    .distinct()
    .where('notifications.account_id', '=', account_id)
    .where('notification_category', '=', 'breach')
    .where('is_deleted', '=', 0)
    .where('notifications.id', 'not in', counted)
    .where('reminder_of', 'is', null)
    .where('bounced_at', 'is', null)
    .where((eb) => eb('sent_at', '>=', since).or('state', 'in', WAITING_STATES))
    .orderBy('notification_id')
    .execute();
  const concerned = addressees.filter(({ entity_id }) => waiting.has(entity_id));
  const customersOf = groupBy(concerned, ({ notification_id }) => notification_id);
  const notices = [];
  for (const notification_id of new Set(concerned.map((one) => one.notification_id))) {
    const { notification_name, stage } = await summarise(db, await getNotification(db, account_id, notification_id));
    notices.push({ notification_id, notification_name, stage, customers: customersOf(notification_id).length });
  }
  return notices;
}

export async function countNotice(tx: Tx, actor: Actor, incident: IncidentRow, notification_id: string): Promise<void> {
  const { account_id, id: incident_id } = incident;
  const { notification_name, notification_category } = await getNotification(tx, account_id, notification_id);
  assertOpen(incident);
  if (notification_category !== 'breach' || (await isDraft(tx, notification_id)))
    throw new Refusal(409, 'Only a breach notice that has been queued or sent can count.');
  const added = await tx
    .insertInto('incident_notices')
    .values({ account_id, incident_id, notification_id, kind: 'first', filled_in: null })
    .onConflict((conflict) => conflict.doNothing())
    .returning('notification_id')
    .executeTakeFirst();
  if (!added) throw new Refusal(409, 'This notice already counts towards an incident.');
  const covered = (await customerDuties(tx, incident)).filter((one) => isReached(one) || isQueuedFor(one));
  await dropFromDrafts(
    tx,
    actor,
    incident,
    covered.map(({ entity_id }) => entity_id),
    'first',
  );
  await noteChange(tx, actor, incident, { action: 'notice_counted', after: notification_name });
}

export async function uncountNotice(
  tx: Tx,
  actor: Actor,
  incident: IncidentRow,
  notification_id: string,
): Promise<void> {
  const { notification_name } = await getNotification(tx, incident.account_id, notification_id);
  assertOpen(incident);
  const removed = await tx
    .deleteFrom('incident_notices')
    .where((eb) => eb.and({ incident_id: incident.id, notification_id }))
    .where('filled_in', 'is', null)
    .returning('notification_id')
    .executeTakeFirst();
  if (!removed) throw new Refusal(409, 'Only a notice that was written under Notifications can be taken off.');
  await noteChange(tx, actor, incident, { action: 'notice_uncounted', before: notification_name });
}
