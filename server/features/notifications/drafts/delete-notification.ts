import type { Actor } from '#server/platform/actor';
import type { Tx } from '#server/platform/database/schema';
import { dropUnsent } from '../queue/drop-unsent';
import { isDraft, noteChange, type NotificationRow } from '../store';

/** What has been sent is evidence, and its recipients may still answer, so that part is only hidden. */
export async function deleteNotification(
  tx: Tx,
  actor: Actor,
  { id, notification_name }: NotificationRow,
): Promise<void> {
  await dropUnsent(tx, id);
  await noteChange(tx, actor, id, { action: 'deleted', before: notification_name });
  if (await isDraft(tx, id)) await tx.deleteFrom('notifications').where('id', '=', id).execute();
  else await tx.updateTable('notifications').set({ is_deleted: 1 }).where('id', '=', id).execute();
}
