import type { Input, Output } from '#contract/calls';
import type { EntityClearance } from '#contract/notifications-sent';
import { clearanceOf, earliestLawfulDate, sendingDay, STANDINGS, type Customer } from '#contract/rules/go-live';
import { isIn, MOVING_STATES, offersConsent } from '#contract/rules/notifications';
import type { Actor } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import { fromOptionalJson, toJson } from '#server/platform/database/json';
import type { Db, Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import { emailsByEntity, withoutReminders, type EmailRow } from '../emails';
import { getItem, listEntities, readItems, type Item } from '../queue/items';
import { listActiveEntities } from '../recipients/lists';
import { namedEntity } from '../recipients/store';
import { getNotification, noteChange, type NotificationRow } from '../store';

const daysOf = (instants: (string | null)[]): string[] =>
  instants
    .filter((instant) => instant !== null)
    .map(sendingDay)
    .sort();

/** The ids of the emails that have ever been answered with an objection. */
async function objectedTo(db: Db, { id, account_id }: NotificationRow): Promise<Set<string>> {
  const rows = await db
    .selectFrom('notification_emails as email')
    .innerJoin('notification_answers as answer', 'answer.email_id', 'email.id')
    .select('email.id')
    .where('email.notification_id', '=', id)
    .where('answer.account_id', '=', account_id)
    .where('answer.response', '=', 'objected')
    .execute();
  return new Set(rows.map((row) => row.id));
}

function judge(item: Item, emails: EmailRow[], objected: Set<string>, startDate: string | null): EntityClearance {
  const terms = item.currentTerms;
  const agreed = emails.filter(({ response, sent_at }) => sent_at && response === 'agreed');
  const customer: Customer = {
    terms,
    toldOn: daysOf(emails.map(({ sent_at, bounced_at }) => (bounced_at ? null : sent_at))).at(-1) ?? null,
    isPending: emails.some(({ state }) => isIn(['held', ...MOVING_STATES], state)),
    agreedOn: daysOf(agreed.map(({ responded_at }) => responded_at))[0] ?? null,
    hasObjected: emails.some(({ response }) => response === 'objected'),
    withdrewOn: daysOf(agreed.map(({ id, responded_at }) => (objected.has(id) ? responded_at : null))).at(-1) ?? null,
  };
  const { standing, earliest } = clearanceOf(customer, now(), startDate);
  return {
    ...item,
    terms,
    terms_set_by_hand: item.terms !== null,
    terms_reason: fromOptionalJson(item.terms)?.reason ?? '',
    standing,
    status: STANDINGS[standing].status,
    earliest,
    too_late: earliest !== null && startDate !== null && earliest > startDate,
    lacks_button: terms.kind === 'consent' && emails.length > 0 && !emails.some(offersConsent) && !customer.agreedOn,
  };
}

export async function assessGoLive(
  db: Db,
  notification: NotificationRow,
): Promise<Output<'/api/notification/get_go_live'>> {
  const { id, start_date } = notification;
  const objected = await objectedTo(db, notification);
  const entities: EntityClearance[] = [];
  for await (const items of readItems(db, id, await listEntities(db, id))) {
    const emails = await emailsByEntity(db, id, items);
    entities.push(...items.map((item) => judge(item, withoutReminders(emails(item.entity_id)), objected, start_date)));
  }
  const included = new Set(entities.map(({ entity_id }) => entity_id));
  const others = (await listActiveEntities(db, notification.account_id)).filter(
    ({ entity_id }) => !included.has(entity_id),
  );
  return {
    start_date,
    earliest_lawful_date: earliestLawfulDate(entities),
    entities,
    left_out: others.filter(({ isCustomer }) => isCustomer),
  };
}

export async function setTerms(tx: Tx, actor: Actor, input: Input<'/api/notification/set_terms'>): Promise<void> {
  const { entity_ids, terms, reason } = input;
  const { id, notification_name } = await getNotification(tx, actor.accountId, input.notification_id);
  if (terms?.kind === 'notice' && !terms.notice && !terms.objection)
    throw new Refusal(400, 'Enter a notice period or an objection period.', { field: 'notice' });
  for (const entity_id of new Set(entity_ids)) {
    const item = await getItem(tx, id, await namedEntity(tx, actor.accountId, entity_id));
    await tx
      .updateTable('notification_items')
      .set({ terms: terms && toJson({ ...terms, reason }) })
      .where((eb) => eb.and({ notification_id: id, entity_id }))
      .execute();
    const change = { action: 'terms_set' as const, before: item.currentTerms, after: terms, reason };
    await noteChange(tx, actor, id, { ...change, entityId: entity_id, subjectName: notification_name });
  }
}
