import type { Attempt, Telling } from '#contract/incident-duties';
import { groupBy } from '#contract/rules/group-by';
import { NOTICE_KINDS, type NoticeKind } from '#contract/rules/incident-parts';
import type { EmailRow } from '#server/features/notifications/emails';
import type { Db } from '#server/platform/database/schema';
import type { IncidentRow } from './store';

type Email = EmailRow & { kind: NoticeKind };

interface Delivery {
  tellings: Telling[];
  attempt: Attempt | null;
}

/** The built-in outbox sets no `sent_at`, since it reaches nobody. */
const hasReached = (email: Email): email is Email & { sent_at: string } => email.sent_at !== null && !email.bounced_at;

function tellingOf({ kind, state, name, email, detail, sent_at, response }: Email & { sent_at: string }): Telling {
  const how = state === 'by_hand' ? `${name && ` to ${name}`}. ${detail}` : ` to ${email}`;
  return { at: sent_at, day_only: state === 'by_hand', how: NOTICE_KINDS[kind] + how, confirmed: response !== null };
}

function attemptOf(emails: Email[]): Attempt | null {
  const last = emails.at(-1);
  if (!last || emails.some((one) => one.notification_id === last.notification_id && hasReached(one))) return null;
  return { notification_id: last.notification_id, state: last.bounced_at ? 'bounced' : last.state };
}

/** What became of the incident's notices, by the entity's id. It is read from the emails and never stored. */
export async function readDeliveries(db: Db, incident: IncidentRow): Promise<(entityId: string) => Delivery> {
  const emails = await db
    .selectFrom('incident_notices as notice')
    .innerJoin('notification_emails as sent', 'sent.notification_id', 'notice.notification_id')
    .selectAll('sent')
    .select('kind')
    .where('notice.account_id', '=', incident.account_id)
    .where('incident_id', '=', incident.id)
    .where('reminder_of', 'is', null)
    .orderBy('sent.created_at')
    .execute();
  const emailsTo = groupBy(emails, ({ entity_id }) => entity_id);
  return (entityId) => ({
    tellings: emailsTo(entityId).filter(hasReached).map(tellingOf),
    attempt: attemptOf(emailsTo(entityId)),
  });
}
