import type { Input, Output } from '#contract/calls';
import type { EntityClearance } from '#contract/notifications-sent';
import { clearanceOf, earliestLawfulDate, STANDINGS, type Customer } from '#contract/rules/go-live';
import { groupBy } from '#contract/rules/group-by';
import { isIn, MOVING_STATES } from '#contract/rules/notifications';
import type { Actor } from '#server/platform/actor';
import { toJson } from '#server/platform/database/json';
import type { Db, Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import { emailsOf, type EmailRow } from '../emails';
import { getItem, listEntities, readItems, type Item } from '../queue/items';
import { today } from '../queue/write-letter';
import { listActiveEntities } from '../recipients/lists';
import { namedEntity } from '../recipients/store';
import { getNotification, noteChange, type NotificationRow } from '../store';

function firstDay(instants: (string | null)[]): string | null {
  const [first] = instants.filter((instant) => instant !== null).sort();
  return first?.slice(0, 10) ?? null;
}

function judge(item: Item, emails: EmailRow[], startDate: string | null): EntityClearance {
  const terms = item.currentTerms;
  const customer: Customer = {
    terms,
    toldOn: firstDay(emails.map(({ sent_at, bounced_at }) => (bounced_at ? null : sent_at))),
    isPending: emails.some(({ state }) => isIn(['held', ...MOVING_STATES], state)),
    agreedOn: firstDay(
      emails.map(({ response, responded_at, sent_at }) => (sent_at && response === 'agreed' ? responded_at : null)),
    ),
    hasObjected: emails.some(({ response }) => response === 'objected'),
  };
  const { standing, earliest } = clearanceOf(customer, today(), startDate);
  const canAgree = emails.some(({ notification_type }) => notification_type >= 4);
  return {
    ...item,
    terms,
    terms_set_by_hand: item.terms !== null,
    standing,
    status: STANDINGS[standing].status,
    earliest,
    too_late: earliest !== null && startDate !== null && earliest > startDate,
    lacks_button: terms.kind === 'consent' && emails.length > 0 && !canAgree && !customer.agreedOn,
  };
}

export async function assessGoLive(
  db: Db,
  notification: NotificationRow,
): Promise<Output<'/api/notification/get_go_live'>> {
  const { id, start_date } = notification;
  const entities: EntityClearance[] = [];
  for await (const items of readItems(db, id, await listEntities(db, id))) {
    const all = await emailsOf(
      db,
      id,
      items.map(({ entity_id }) => entity_id),
    );
    const emails = groupBy(
      all.filter(({ reminder_of }) => !reminder_of),
      ({ entity_id }) => entity_id,
    );
    entities.push(...items.map((item) => judge(item, emails(item.entity_id), start_date)));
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
  const { entity_id, terms, reason } = input;
  const { id, notification_name } = await getNotification(tx, actor.accountId, input.notification_id);
  const item = await getItem(tx, id, await namedEntity(tx, actor.accountId, entity_id));
  if (terms?.kind === 'notice' && !terms.notice && !terms.objection)
    throw new Refusal(400, 'Enter a notice period or an objection period.', { field: 'notice' });
  await tx
    .updateTable('notification_items')
    .set({ terms: terms && toJson(terms) })
    .where((eb) => eb.and({ notification_id: id, entity_id }))
    .execute();
  const change = { action: 'terms_set', before: item.currentTerms, after: terms, reason };
  await noteChange(tx, actor, id, { ...change, entityId: entity_id, subjectName: notification_name });
}
