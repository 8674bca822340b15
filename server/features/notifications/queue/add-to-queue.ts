import type { Actor } from '#server/platform/actor';
import type { Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import { addEntities } from '../recipients/add-entities';
import { listRecipients, namedEntity } from '../recipients/store';
import { isDraft, type NotificationRow } from '../store';
import { enqueue } from './create-queue';
import { listEntities } from './items';

/** For those who were overlooked, or became customers later. One that is on the notice already is passed over. */
export async function addToQueue(
  tx: Tx,
  actor: Actor,
  notification: NotificationRow,
  entityIds: string[],
): Promise<void> {
  const { id, account_id, is_deleted } = notification;
  for (const entityId of entityIds) await namedEntity(tx, account_id, entityId);
  if (is_deleted) throw new Refusal(409, 'This notification has been deleted.');
  if (await isDraft(tx, id)) throw new Refusal(409, 'This is still a draft. Add them to its recipients.');

  const added = new Set(entityIds);
  for (const { entity_id } of await listEntities(tx, id)) added.delete(entity_id);
  if (added.size === 0) return;
  await addEntities(tx, actor, id, [...added]);
  const recipients = await listRecipients(tx, id);
  await enqueue(
    tx,
    notification,
    recipients.filter(({ entity_id }) => added.has(entity_id)),
  );
}
