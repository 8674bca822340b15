import { groupBy } from '#contract/rules/group-by';
import { spellDate } from '#contract/rules/notice-text';
import { isIn, MOVING_STATES, UNSENT_STATES } from '#contract/rules/notifications';
import type { Actor } from '#server/platform/actor';
import { secondsFromNow } from '#server/platform/clock';
import type { Tx } from '#server/platform/database/schema';
import { emailsOf, getLetter, insertEmails, newEmail, saveLetters, type EmailRow } from '../emails';
import { listEntities } from '../queue/items';
import { noteChange, type NotificationRow } from '../store';
import { dueNow } from './release';

const DAY_SECONDS = 86_400;

function toRemind(emails: EmailRow[]): EmailRow[] {
  const dayAgo = secondsFromNow(-DAY_SECONDS);
  const isRecent = ({ reminder_of, state, created_at, attempted_at }: EmailRow): boolean =>
    reminder_of !== null &&
    (isIn(MOVING_STATES, state) || (!isIn(UNSENT_STATES, state) && (attempted_at ?? created_at) > dayAgo));
  // Where consent was asked for, a colleague's mere receipt is no answer.
  const asksConsent = emails.some(({ notification_type }) => notification_type >= 4);
  const isAnswer = ({ response }: EmailRow): boolean => response !== null && !(asksConsent && response === 'confirmed');
  if (emails.some((email) => isAnswer(email) || isRecent(email))) return [];
  return emails.filter(
    (email) =>
      !email.reminder_of &&
      email.state === 'accepted' &&
      !email.bounced_at &&
      email.notification_type >= (asksConsent ? 4 : 2),
  );
}

/** A reminder repeats the notice word for word, starts no period anew, and its buttons answer the original. */
export async function sendReminders(tx: Tx, actor: Actor, notification: NotificationRow): Promise<number> {
  const entityIds = (await listEntities(tx, notification.id)).map(({ entity_id }) => entity_id);
  const byEntity = groupBy(await emailsOf(tx, notification.id, entityIds), ({ entity_id }) => entity_id);
  const originals = entityIds.flatMap((id) => toRemind(byEntity(id)));

  for (const original of originals) {
    const letter = await getLetter(tx, original.id);
    const sentOn = spellDate((original.sent_at ?? original.created_at).slice(0, 10));
    const preface = `<p><strong>We sent you the notice below on ${sentOn}, and have not yet had your answer.</strong></p>`;
    const reminder = { ...newEmail(notification, original), ...dueNow(actor), reminder_of: original.id };
    await insertEmails(tx, [reminder]);
    await saveLetters(tx, [
      [reminder, { ...letter, subject: `Reminder: ${letter.subject}`, html: preface + letter.html }],
    ]);
  }
  if (originals.length > 0)
    await noteChange(tx, actor, notification.id, { action: 'reminded', after: originals.length });
  return originals.length;
}
