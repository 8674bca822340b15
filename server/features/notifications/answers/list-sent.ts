import type { Selectable } from 'kysely';
import type { Output } from '#contract/calls';
import type { AnswerOutcome, EmailRecord } from '#contract/notifications-sent';
import { byId } from '#contract/rules/by-id';
import { groupBy } from '#contract/rules/group-by';
import { CLOSED_STATES, entityAnswer, isIn, RESPONSES } from '#contract/rules/notifications';
import type { Db, Tables } from '#server/platform/database/schema';
import { pageOf, type Paging } from '#server/platform/paging';
import { emailsByEntity, emailsOf, toRecords, type EmailRow } from '../emails';
import { listEntities } from '../queue/items';

const sentOnly = (emails: EmailRow[]): EmailRecord[] =>
  toRecords(emails).filter(({ state }) => isIn(CLOSED_STATES, state));

/** Null for an entity that was asked nothing. */
function outcomeOf(emails: Pick<EmailRow, 'response' | 'notification_type' | 'state'>[]): AnswerOutcome | null {
  const wasAsked = emails.some(({ notification_type, state }) => notification_type > 1 && state !== 'outbox');
  return entityAnswer(emails) ?? (wasAsked ? 'waiting' : null);
}

export async function listSent(
  db: Db,
  notificationId: string,
  query?: Paging & { answer?: AnswerOutcome },
): Promise<Output<'/api/notification/show_sent_emails'>> {
  const sent = await db
    .selectFrom('notification_emails')
    .select(['entity_id', 'response', 'notification_type', 'state'])
    .where('notification_id', '=', notificationId)
    .where('reminder_of', 'is', null)
    .where('state', 'in', CLOSED_STATES)
    .execute();
  const sentTo = groupBy(sent, ({ entity_id }) => entity_id);
  const entities = (await listEntities(db, notificationId)).flatMap((entity) => {
    const emails = sentTo(entity.entity_id);
    return emails.length > 0 ? [{ ...entity, outcome: outcomeOf(emails) }] : [];
  });
  const withOutcome = (wanted: AnswerOutcome): typeof entities => entities.filter(({ outcome }) => outcome === wanted);

  const matching = query?.answer ? withOutcome(query.answer) : entities;
  const shown = query ? pageOf(matching, query) : matching;
  const emails = await emailsByEntity(db, notificationId, shown);
  return {
    sent_emails: shown.map((entity) => ({
      ...entity,
      entity_emails_list: sentOnly(emails(entity.entity_id)),
    })),
    total: matching.length,
    answers: byId([...RESPONSES, 'waiting'] as const, (outcome) => withOutcome(outcome).length),
  };
}

export async function listEntityNotices(
  db: Db,
  accountId: string,
  entityId: string,
): Promise<Output<'/api/entity/notification/get'>['notifications']> {
  const notifications = await db
    .selectFrom('notification_items as item')
    .innerJoin('notifications', 'notifications.id', 'item.notification_id')
    .select(['item.notification_id', 'notification_name', 'notification_category'])
    .where('item.account_id', '=', accountId)
    .where('item.entity_id', '=', entityId)
    .orderBy('notifications.created_at', 'desc')
    .execute();
  const notices = [];
  for (const notification of notifications) {
    const entity_emails_list = sentOnly(await emailsOf(db, notification.notification_id, [entityId]));
    if (entity_emails_list.length > 0) notices.push({ ...notification, entity_emails_list });
  }
  return notices;
}

/** Oldest first. */
export function listAnswers(
  db: Db,
  accountId: string,
  emailIds: string[],
): Promise<Selectable<Tables['notification_answers']>[]> {
  const query = db.selectFrom('notification_answers').selectAll().where('account_id', '=', accountId);
  return query.where('email_id', 'in', emailIds).orderBy('created_at').execute();
}
