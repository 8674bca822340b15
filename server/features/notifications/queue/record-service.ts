import { randomUUID } from 'node:crypto';
import type { Input } from '#contract/calls';
import { SERVICE_METHODS, UNSENT_STATES } from '#contract/rules/notifications';
import { getCompanyInfo } from '#server/features/account/store';
import type { Actor } from '#server/platform/actor';
import type { Tx } from '#server/platform/database/schema';
import { emailsOf, insertEmails, newEmail, noteOnEmail, saveLetters } from '../emails';
import { pastDay } from '../past-day';
import { namedEntity } from '../recipients/store';
import { finishedLetter } from '../sending/release';
import { getNotification } from '../store';
import { getItem } from './items';

export async function recordService(
  tx: Tx,
  actor: Actor,
  input: Input<'/api/notification/record_service'>,
): Promise<void> {
  const { entity_id, served_to: name } = input;
  const notification = await getNotification(tx, actor.accountId, input.notification_id);
  const item = await getItem(tx, notification.id, await namedEntity(tx, actor.accountId, entity_id));
  const sent_at = pastDay(input.served_on, 'served_on');
  const detail = [SERVICE_METHODS[input.method], input.note].filter(Boolean).join('. ');
  const earlier = await emailsOf(tx, notification.id, [entity_id]);
  if (earlier.some((one) => one.sent_at === sent_at && one.name === name && one.detail === detail)) return;

  const notification_type = earlier[0]?.notification_type ?? 0;
  const email = {
    ...newEmail(notification, { entity_id, contact_id: randomUUID(), name, email: '', notification_type }),
    state: 'by_hand' as const,
    detail,
    sent_at,
    sender_id: actor.userId,
    sender_name: actor.name,
  };
  const letter = finishedLetter(notification, await getCompanyInfo(tx, actor.accountId), item, email);
  await insertEmails(tx, [email]);
  await saveLetters(tx, [[email, { ...letter, buttons: [] }]]);
  await tx
    .deleteFrom('notification_emails')
    .where((eb) => eb.and({ notification_id: notification.id, entity_id }))
    .where('reminder_of', 'is', null)
    .where('state', 'in', UNSENT_STATES)
    .execute();
  await noteOnEmail(tx, actor, email, { action: 'served', subject: letter.subject, reason: detail });
}
