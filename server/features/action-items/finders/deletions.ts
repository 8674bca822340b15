import { lastDayOf } from '#contract/rules/count-days';
import { formatPeriod } from '#contract/rules/finding-words';
import { fromOptionalJson } from '#server/platform/database/json';
import type { Finder, Found } from '../found';

/** Archiving stands for the end of the service, from which a DPA counts the time to delete. */
export const findDeletionItems: Finder = async (db, accountId) => {
  const notices = db
    .selectFrom('notification_emails as email')
    .innerJoin('notifications', 'notifications.id', 'email.notification_id')
    .select('email.entity_id')
    .where('notifications.account_id', '=', accountId)
    .where('notification_category', '=', 'data_deletion')
    .where('email.sent_at', 'is not', null)
    .where('email.bounced_at', 'is', null);
  const archived = await db
    .selectFrom('entities')
    .select(['id', 'entity_name', 'archived_at', 'terms_key'])
    .where('account_id', '=', accountId)
    .where('active', '=', 0)
    .where('id', 'not in', notices)
    .execute();

  return archived.flatMap(({ id, entity_name, archived_at, terms_key }): Found[] => {
    const period = fromOptionalJson(terms_key)?.deletion_period?.period;
    if (!period || !archived_at) return [];
    return [
      {
        kind: 'deletion_due_list',
        subjectId: id,
        entityId: id,
        title: entity_name,
        detail: `The DPA allows ${formatPeriod(period)}, counted here from the day of archiving`,
        link: '/notifications/new?category=data_deletion',
        deadline: lastDayOf(period, archived_at.slice(0, 10)),
        cause: archived_at,
      },
    ];
  });
};
