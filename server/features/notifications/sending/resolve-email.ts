import type { Input } from '#contract/calls';
import type { Author } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import type { Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import type { Context } from '#server/platform/http/handlers';
import { getEmail, getLetter, noteOnEmail, type EmailRow } from '../emails';
import { resend } from './resend';

async function change(tx: Tx, email: EmailRow, columns: Partial<EmailRow>): Promise<boolean> {
  const row = tx.updateTable('notification_emails').where('id', '=', email.id).where('state', '=', email.state);
  return (await row.set(columns).executeTakeFirst()).numUpdatedRows > 0;
}

/** For an email whose fate was unknown, and which turns out to have arrived. */
export async function markAccepted(tx: Tx, author: Author, email: EmailRow, detail: string): Promise<void> {
  if (!(await change(tx, email, { state: 'accepted', sent_at: email.attempted_at, detail }))) return;
  const { subject } = await getLetter(tx, email.id);
  await noteOnEmail(tx, author, email, { action: 'sent', subject, reason: detail });
}

/** The decisions that only a person can make. */
export async function resolveEmail(
  tx: Tx,
  context: Context,
  input: Input<'/api/notification/resolve_email'>,
): Promise<void> {
  const { actor } = context;
  const email = await getEmail(tx, actor.accountId, input.email_id);
  const { state } = email;
  const { subject } = await getLetter(tx, email.id);

  if (input.function === 'resend' && (state === 'unknown' || state === 'outbox')) {
    await resend(tx, context, state, { id: email.id });
    return noteOnEmail(tx, actor, email, { action: 'resend_requested', subject });
  }
  if (input.function === 'mark_accepted' && state === 'unknown')
    return markAccepted(tx, actor, email, `${actor.name} confirmed that it arrived`);
  if (input.function === 'mark_bounced' && email.sent_at && !email.bounced_at) {
    await change(tx, email, { bounced_at: now() });
    return noteOnEmail(tx, actor, email, { action: 'bounced', subject });
  }
  throw new Refusal(409, 'This email has moved on, so nothing was done. Look at its state again.');
}
