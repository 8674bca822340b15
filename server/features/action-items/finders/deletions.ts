import { addDays, lastDayOf } from '#contract/rules/count-days';
import { formatPeriod } from '#contract/rules/finding-words';
import { fromOptionalJson } from '#server/platform/database/json';
import type { Finder, Found } from '../found';

/** A notice may go out shortly before the archiving. An older one was about other data, or an earlier contract. */
const DAYS_AHEAD = 30;

/** Archiving stands for the end of the service, from which a DPA counts the time to delete. */
export const findDeletionItems: Finder = async (db, accountId) => {
  const notices = await db
    .selectFrom('notification_emails as email')
    .innerJoin('notifications', 'notifications.id', 'email.notification_id')
    .select(({ fn }) => ['email.entity_id', fn.max('email.sent_at').as('sent_at')])
    .where('notifications.account_id', '=', accountId)
    .where('notification_category', '=', 'data_deletion')
    .where('email.bounced_at', 'is', null)
    .groupBy('email.entity_id')
    .execute();
  const lastNotices = new Map(notices.map(({ entity_id, sent_at }) => [entity_id, sent_at]));
  const archived = await db
    .selectFrom('entities')
    .select(['id', 'entity_name', 'archived_at', 'terms_key'])
    .where('account_id', '=', accountId)
    .where('active', '=', 0)
    .orderBy('name_key')
    .execute();

  return archived.flatMap(({ id, entity_name, archived_at, terms_key }): Found[] => {
    const period = fromOptionalJson(terms_key)?.deletion_period?.period;
    if (!period || !archived_at) return [];
    const day = archived_at.slice(0, 10);
    if ((lastNotices.get(id) ?? '') >= addDays(day, -DAYS_AHEAD)) return [];
    return [
      {
        kind: 'deletion_due_list',
        subjectId: id,
        entityId: id,
        title: entity_name,
        detail: `The DPA allows ${formatPeriod(period)}, counted here from the day of archiving${period.unit === 'business_days' ? ' and through public holidays' : ''}`,
        link: `/notifications/new?category=data_deletion&entity=${id}`,
        deadline: lastDayOf(period, day),
        cause: archived_at,
      },
    ];
  });
};
