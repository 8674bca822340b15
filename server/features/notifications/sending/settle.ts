import { provisoIn } from '#server/platform/actor';
import { now, secondsFromNow } from '#server/platform/clock';
import type { Tx } from '#server/platform/database/schema';
import type { Outcome, Rejection } from '#server/platform/mail/mail';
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

/**
 * `email` is the row as it was claimed. Another process may since have taken this one for dead and marked the email
 * as unknown; the server's real reply still settles it.
 */
export async function settle(tx: Tx, email: EmailRow, subject: string, { result, detail }: Outcome): Promise<void> {
  const row = tx.updateTable('notification_emails').where('id', '=', email.id);
  const thisTry = row.where('attempted_at', '=', email.attempted_at).where('state', 'in', ['sending', 'unknown']);
  if (result === 'deferred' || result === 'refused') {
    await thisTry.set(afterRejection(email, { result, detail })).execute();
    return;
  }

  const change =
    result === 'accepted'
      ? row.set({ state: result, detail, sent_at: now() }).where('state', '!=', 'accepted')
      : thisTry.set({ state: result === 'outbox' && email.fallback_state === 'unknown' ? 'unknown' : result, detail });
  const { numUpdatedRows } = await change.executeTakeFirst();
  if (numUpdatedRows === 0n || result === 'unknown') return;
  const author = { ...provisoIn(email.account_id), userId: email.sender_id, name: email.sender_name };
  await noteOnEmail(tx, author, email, { action: result === 'outbox' ? 'not_delivered' : 'sent', subject });
}
