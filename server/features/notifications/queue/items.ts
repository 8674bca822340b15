import type { Selectable } from 'kysely';
import type { DraftFields } from '#contract/notifications';
import type { NamedEntity } from '#contract/notifications-recipients';
import { termsOf, type Terms } from '#contract/rules/go-live';
import type { Addressee } from '#contract/rules/notice-text';
import { inBatches } from '#server/platform/database/batches';
import { fromOptionalJson, type Json } from '#server/platform/database/json';
import type { Db, Tables } from '#server/platform/database/schema';
import type { FindingsSummary } from '#server/platform/database/tables/dpas';
import { Refusal } from '#server/platform/errors';
import { fieldsOf, type isInQueue, type NotificationRow } from '../store';

/** One entity's place in a notification. */
export interface Item extends Selectable<Tables['notification_items']> {
  entity_legal_name: string;
  effective_date: string | null;
  /** As stated by hand, or else as its contract reads now. */
  currentTerms: Terms;
}

function contractTerms(summary: Json<FindingsSummary> | null): Terms {
  const insights = fromOptionalJson(summary)?.insights;
  return termsOf(insights?.prior_notification_new_subprocessor, insights?.prior_permission_new_subprocessor);
}

/** By name. */
export function listEntities(db: Db, notificationId: string, test?: typeof isInQueue): Promise<NamedEntity[]> {
  const all = db.selectFrom('notification_items').where('notification_id', '=', notificationId);
  return (test ? all.where(test) : all)
    .select(['entity_id', 'entity_name'])
    .orderBy('name_key')
    .orderBy('entity_id')
    .execute();
}

/** In batches, each in the order of the names. */
export async function* readItems(db: Db, notificationId: string, entities: NamedEntity[]): AsyncGenerator<Item[]> {
  for (const batch of inBatches(entities.map(({ entity_id }) => entity_id))) {
    const rows = await db
      .selectFrom('notification_items as item')
      .innerJoin('entities', 'entities.id', 'item.entity_id')
      .leftJoin('dpas', 'dpas.id', 'entities.active_dpa_id')
      .selectAll('item')
      .select(['entities.entity_legal_name', 'entities.effective_date', 'dpas.summary'])
      .where('item.notification_id', '=', notificationId)
      .where('item.entity_id', 'in', batch)
      .orderBy('item.name_key')
      .orderBy('item.entity_id')
      .execute();
    yield rows.map(({ summary, ...row }) => ({
      ...row,
      currentTerms: fromOptionalJson(row.terms) ?? contractTerms(summary),
    }));
  }
}

export async function getItem(db: Db, notificationId: string, entity: NamedEntity): Promise<Item> {
  for await (const [item] of readItems(db, notificationId, [entity])) if (item) return item;
  throw new Refusal(409, `${entity.entity_name} is not in this notification’s queue.`);
}

export function fieldsFor(notification: NotificationRow, item: Item): DraftFields {
  return fieldsOf({
    ...notification,
    notification_subject: item.notification_subject ?? notification.notification_subject,
    notification_main_text: item.notification_main_text ?? notification.notification_main_text,
    include_address: item.include_address ?? notification.include_address,
  });
}

export function addresseeAt(notification: NotificationRow, item: Item, contactName: string): Addressee {
  return {
    contactName,
    entityName: item.entity_legal_name || item.entity_name,
    contractDate: item.effective_date,
    terms: notification.notification_category === 'new_subprocessor' ? item.currentTerms : null,
  };
}
