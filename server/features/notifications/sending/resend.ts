import type { Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import type { Context } from '#server/platform/http/handlers';
import { dueNow } from './release';

const UNANSWERED = { response: null, response_reason: '', responded_at: null };

/** A repeat keeps the words and the Message-ID. */
export async function resend(
  tx: Tx,
  { config, actor }: Context,
  state: 'unknown' | 'outbox',
  scope: { id: string } | { notification_id: string },
): Promise<void> {
  if (!config.SMTP_URL) throw new Refusal(409, 'No mail server is set, so this would only reach the outbox.');
  const chosen = { ...scope, state };
  // The links of an undelivered email were open to the account's own users, who cannot answer for the recipient.
  if (state === 'outbox') {
    const ids = tx
      .selectFrom('notification_emails')
      .select('id')
      .where((eb) => eb.and(chosen));
    await tx
      .deleteFrom('notification_links')
      .where('account_id', '=', actor.accountId)
      .where('email_id', 'in', ids)
      .execute();
  }
  await tx
    .updateTable('notification_emails')
    .set({ ...dueNow(actor), fallback_state: state, ...(state === 'outbox' && UNANSWERED) })
    .where((eb) => eb.and(chosen))
    .execute();
}
