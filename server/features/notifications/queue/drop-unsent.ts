import { MOVING_STATES, UNSENT_STATES } from '#contract/rules/notifications';
import type { Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import { lacksAddress } from '../store';

/** Takes one entity, or all, out of the queue. Nothing that was or may have been delivered is ever dropped. */
export async function dropUnsent(tx: Tx, notificationId: string, entityId?: string): Promise<void> {
  const scope = { notification_id: notificationId, ...(entityId && { entity_id: entityId }) };
  const unsettled = await tx
    .selectFrom('notification_emails')
    .select(['state', 'email'])
    .where((eb) => eb.and(scope))
    .where('reminder_of', 'is', null)
    .where('state', 'in', [...MOVING_STATES, 'unknown'])
    .limit(1)
    .executeTakeFirst();
  if (unsettled?.state === 'unknown')
    throw new Refusal(409, `The email to ${unsettled.email} may have arrived. Decide about it first.`);
  if (unsettled) throw new Refusal(409, `The email to ${unsettled.email} is being sent. Stop the sending first.`);

  await tx
    .deleteFrom('notification_emails')
    .where((eb) => eb.and(scope))
    .where('reminder_of', 'is', null)
    .where('state', 'in', UNSENT_STATES)
    .execute();
  await tx
    .deleteFrom('notification_items')
    .where((eb) => eb.and(scope))
    .where(lacksAddress)
    .execute();
}
