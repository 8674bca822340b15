import { setTimeout as sleep } from 'node:timers/promises';
import type { Input } from '#contract/calls';
import { MOVING_STATES } from '#contract/rules/notifications';
import { now } from '#server/platform/clock';
import type { Db, Tx } from '#server/platform/database/schema';
import { write } from '#server/platform/database/write';
import { Refusal } from '#server/platform/errors';
import type { Context } from '#server/platform/http/handlers';
import { emailsOf } from '../emails';
import { getItem, listEntities } from '../queue/items';
import { namedEntity } from '../recipients/store';
import { getNotification, isDraft, isInQueue, noteChange } from '../store';
import { release } from './release';
import { resend } from './resend';

type Order = Input<'/api/notification/send_que_add'>;

const WAITS_MS = [20, 30, 50, 100, 200, 300, 400, 400, 500];

const scopeOf = ({ notification_id, ...order }: Order): { notification_id: string; entity_id?: string } => ({
  notification_id,
  ...(order.function === 'send_single' && { entity_id: order.entity_id }),
});

async function carryOut(tx: Tx, context: Context, order: Order): Promise<void> {
  const { actor } = context;
  const notification = await getNotification(tx, actor.accountId, order.notification_id);
  const entity = order.function === 'send_single' && (await namedEntity(tx, actor.accountId, order.entity_id));
  if (await isDraft(tx, notification.id))
    throw new Refusal(409, 'This is still a draft. Create its queue, and send from there.');
  const emails = tx.updateTable('notification_emails').where((eb) => eb.and(scopeOf(order)));

  if (order.function === 'stop') {
    await emails
      .set((eb) => ({
        state: eb.fn.coalesce('fallback_state', eb.val('held' as const)),
        detail: 'Sending was stopped',
      }))
      .where('state', '=', 'queued')
      .execute();
  } else if (order.function === 'send_outbox') {
    await resend(tx, context, 'outbox', { notification_id: notification.id });
  } else {
    if (entity) await getItem(tx, notification.id, entity);
    if (entity && (await emailsOf(tx, notification.id, [entity.entity_id])).length === 0)
      throw new Refusal(400, `${entity.entity_name} has no email address. Add a recipient first.`);
    // Whatever is waiting for its next try goes now.
    await emails.set({ due_at: now() }).where('state', '=', 'queued').where('due_at', '>', now()).execute();
    await release(tx, actor, notification, entity ? [entity] : await listEntities(tx, notification.id, isInQueue));
  }
  await noteChange(tx, actor, notification.id, { action: order.function, after: entity ? entity.entity_name : null });
}

async function countMoving(db: Db, order: Order): Promise<number> {
  const { moving } = await db
    .selectFrom('notification_emails')
    .select((eb) => eb.fn.countAll<number>().as('moving'))
    .where((eb) => eb.and(scopeOf(order)))
    .where('state', 'in', MOVING_STATES)
    .executeTakeFirstOrThrow();
  return moving;
}

/** Waits a moment, so that a small sending is over when the reply comes. Gives how many emails are still under way. */
export async function send(context: Context, order: Order): Promise<number> {
  const { db, actor, dispatcher } = context;
  await write(db, actor.accountId, (tx) => carryOut(tx, context, order));
  dispatcher.wake();
  let moving = 0;
  for (const wait of WAITS_MS) {
    await sleep(wait);
    moving = await countMoving(db, order);
    if (moving === 0) break;
  }
  return moving;
}
