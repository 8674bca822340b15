import type { Actor } from '#server/platform/actor';
import type { Tx } from '#server/platform/database/schema';
import { deleteNotification } from './drafts/delete-notification';
import { getNotification, isDraft } from './store';

/**
 * Removes every trace of notices to these entities, which only invented ones may lose. A notice that was queued for
 * them alone goes too; a draft stays, since its words may be meant for others.
 */
export async function forgetRecipients(tx: Tx, actor: Actor, entityIds: string[]): Promise<void> {
  const queued = await tx
    .selectFrom('notification_items')
    .select('notification_id')
    .distinct()
    .where('account_id', '=', actor.accountId)
    .where('entity_id', 'in', entityIds)
    .execute();
  for (const table of ['notification_emails', 'notification_items', 'notification_recipients'] as const)
    await tx.deleteFrom(table).where('account_id', '=', actor.accountId).where('entity_id', 'in', entityIds).execute();
  for (const { notification_id: id } of queued)
    if (await isDraft(tx, id)) await deleteNotification(tx, actor, await getNotification(tx, actor.accountId, id));
}
