import { now, secondsFromNow } from '#server/platform/clock';
import type { Tx } from '#server/platform/database/schema';
import type { Settlement } from '#server/platform/mail/ledger';
import type { Rejection } from '#server/platform/mail/mail';
import { noteOnEmail, type EmailRow } from '../emails';

/** The waits between tries come to about seven hours. */
const BACK_OFF_SECONDS = [2, 5, 15, 30, 60, 120, 300, 900, 1800, 3600, 3600, 7200, 7200];

/** What a try that certainly delivered nothing makes of an email. `attempts` counts that try. */
export function afterRejection(
  { attempts, fallback_state }: Pick<EmailRow, 'attempts' | 'fallback_state'>,
  { result, detail }: Rejection,
): Partial<EmailRow> {
  const wait = result === 'deferred' ? BACK_OFF_SECONDS[attempts - 1] : undefined;
  if (wait === undefined) return { state: fallback_state ?? 'failed', attempts, detail };
  return { state: 'queued', attempts, detail, due_at: secondsFromNow(wait) };
}

/** Gives the email if it has been accepted or put in the outbox just now. */
async function recordOutcome(
  tx: Tx,
  { mail, attemptedAt, outcome: { result, detail } }: Settlement,
): Promise<EmailRow | undefined> {
  const row = tx.updateTable('notification_emails').where('id', '=', mail.id).returningAll();
  // Another process may have taken this one for dead and marked the email as unknown. The real reply still settles it.
  if (result === 'accepted')
    return row.set({ state: result, detail, sent_at: now() }).where('state', '!=', result).executeTakeFirst();

  const thisTry = row.where('attempted_at', '=', attemptedAt).where('state', 'in', ['sending', 'unknown']);
  const email = await thisTry.set({ detail }).executeTakeFirst();
  if (!email) return undefined;
  if (result === 'deferred' || result === 'refused') {
    await thisTry.set(afterRejection(email, { result, detail })).execute();
    return undefined;
  }
  const state = email.fallback_state === 'unknown' ? 'unknown' : result;
  await thisTry.set({ state }).execute();
  return state === 'outbox' ? email : undefined;
}

export async function settle(tx: Tx, settlement: Settlement): Promise<void> {
  const email = await recordOutcome(tx, settlement);
  if (!email) return;
  const author = { accountId: email.account_id, userId: email.sender_id, name: email.sender_name };
  const action = settlement.outcome.result === 'accepted' ? 'sent' : 'not_delivered';
  await noteOnEmail(tx, author, email, { action, subject: settlement.mail.subject });
}
