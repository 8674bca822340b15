import type { CompanyInfo } from '#contract/account';
import type { QueueItem } from '#contract/notifications-queue';
import type { NamedEntity } from '#contract/notifications-recipients';
import { isIn, OPEN_STATES } from '#contract/rules/notifications';
import type { Db } from '#server/platform/database/schema';
import { emailsByEntity, toRecords } from '../emails';
import type { NotificationRow } from '../store';
import { addresseeAt, fieldsFor, readItems } from './items';
import { writeLetter } from './write-letter';

export async function describeQueue(
  db: Db,
  notification: NotificationRow,
  company: CompanyInfo,
  entities: NamedEntity[],
): Promise<QueueItem[]> {
  const described: QueueItem[] = [];
  for await (const items of readItems(db, notification.id, entities)) {
    const emails = await emailsByEntity(db, notification.id, items);
    for (const item of items) {
      const records = toRecords(emails(item.entity_id));
      const first = records.find(({ state }) => isIn(OPEN_STATES, state));
      const fields = fieldsFor(notification, item);
      const { letter, unfilled } = writeLetter(fields, company, addresseeAt(notification, item, first?.name ?? ''), 1);
      described.push({
        ...item,
        ...fields,
        recipient_list: Object.fromEntries(records.map((record) => [record.contact_id, record])),
        is_edited: (item.notification_subject ?? item.notification_main_text ?? item.include_address) !== null,
        preview: { ...letter, unfilled },
      });
    }
  }
  return described;
}
