import { sendingDay } from '#contract/rules/go-live';
import { entityAnswer, isIn, MOVING_STATES, offersConsent, UNSENT_STATES } from '#contract/rules/notifications';
import { spellDate } from '#contract/rules/spell-date';
import type { Actor } from '#server/platform/actor';
import { secondsFromNow } from '#server/platform/clock';
import type { Tx } from '#server/platform/database/schema';
import {
  emailsByEntity,
  getLetter,
  insertEmails,
  newEmail,
  saveLetters,
  withoutReminders,
  type EmailRow,
} from '../emails';
import { listEntities } from '../queue/items';
import { noteChange, type NotificationRow } from '../store';
import { dueNow } from './release';

const DAY_SECONDS = 86_400;

function toRemind(emails: EmailRow[]): EmailRow[] {
  const dayAgo = secondsFromNow(-DAY_SECONDS);
  const isRecent = ({ reminder_of, state, created_at, attempted_at }: EmailRow): boolean =>
    reminder_of !== null &&
    (isIn(MOVING_STATES, state) || (!isIn(UNSENT_STATES, state) && (attempted_at ?? created_at) > dayAgo));
  if (entityAnswer(emails) || emails.some(isRecent)) return [];
  const asked = emails.some(offersConsent) ? emails.filter(offersConsent) : emails;
  return withoutReminders(asked).filter(
    ({ state, bounced_at, notification_type }) => state === 'accepted' && !bounced_at && notification_type > 1,
  );
}

/** A reminder repeats the notice word for word, starts no period anew, and its buttons answer the original. */
export async function sendReminders(tx: Tx, actor: Actor, notification: NotificationRow): Promise<number> {
  const entities = await listEntities(tx, notification.id);
  const emails = await emailsByEntity(tx, notification.id, entities);
  const originals = entities.flatMap(({ entity_id }) => toRemind(emails(entity_id)));

  for (const original of originals) {
    const letter = await getLetter(tx, original.id);
    const sentOn = spellDate(sendingDay(original.sent_at ?? original.created_at));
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
