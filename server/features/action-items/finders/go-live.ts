import { countOf } from '#contract/rules/count-of';
import { assessGoLive } from '#server/features/notifications/answers/go-live';
import { getNotification } from '#server/features/notifications/store';
import { today } from '#server/platform/clock';
import type { Finder, Found } from '../found';

/** A sub-processor's intended start that waiting will not make lawful. Objections and consent have their own items. */
export const findGoLiveItems: Finder = async (db, accountId, { notices }) => {
  const found: Found[] = [];
  for (const { notification_id: id, notification_name, start_date, last_sent, is_deleted } of notices) {
    if (is_deleted || !last_sent || !start_date || start_date < today()) continue;
    const notification = await getNotification(db, accountId, id);
    if (notification.notification_category !== 'new_subprocessor') continue;
    const { entities } = await assessGoLive(db, notification);
    const uncleared = entities.filter(({ too_late, standing }) => too_late || standing === 'unknown_terms').length;
    if (uncleared === 0) continue;
    found.push({
      kind: 'start_not_cleared_list',
      subjectId: id,
      title: notification_name,
      detail: `${countOf(uncleared, 'customer')} not cleared by then`,
      link: `/notifications/sent/${id}`,
      deadline: start_date,
      cause: `${uncleared} ${start_date}`,
    });
  }
  return found;
};
