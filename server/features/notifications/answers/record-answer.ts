import { randomUUID } from 'node:crypto';
import type { Input } from '#contract/calls';
import { addDays } from '#contract/rules/count-days';
import type { Response } from '#contract/rules/notifications';
import { provisoIn, type Actor, type Author } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import type { Tx } from '#server/platform/database/schema';
import { write } from '#server/platform/database/write';
import { Refusal } from '#server/platform/errors';
import type { PublicContext } from '#server/platform/http/handlers';
import { getEmail, getLetter, noteOnEmail, type EmailRow } from '../emails';
import { pastDay } from '../past-day';
import { markAccepted } from '../sending/resolve-email';
import { emailBehind } from './links';

interface Answer {
  response: Response;
  reason: string;
  answered_at: string;
  recorded_by: string | null;
  ip_address: string | null;
}

/** The newest answer stands, except that a receipt withdraws neither an objection nor an agreement. */
function replaces({ response, answered_at, recorded_by }: Answer, email: EmailRow): boolean {
  if (!email.response || !email.responded_at) return true;
  if ((response === 'confirmed') !== (email.response === 'confirmed')) return response !== 'confirmed';
  // A date typed in may be a day ahead of UTC, but nothing is newer than a button pressed just now.
  return recorded_by === null || answered_at.slice(0, 10) >= email.responded_at.slice(0, 10);
}

/** Every answer is kept, also one that another replaces. */
async function addAnswer(tx: Tx, author: Author, email: EmailRow, answer: Answer): Promise<void> {
  const { response, reason, answered_at } = answer;
  if (response === email.response && (!reason || reason === email.response_reason)) return;
  await tx
    .insertInto('notification_answers')
    .values({ ...answer, id: randomUUID(), account_id: email.account_id, created_at: now(), email_id: email.id })
    .execute();
  if (replaces(answer, email)) {
    await tx
      .updateTable('notification_emails')
      .set({ response, response_reason: reason, responded_at: answered_at })
      .where('id', '=', email.id)
      .execute();
  }
  const { subject } = await getLetter(tx, email.id);
  const byLink = response === 'confirmed' ? 'receipt_confirmed' : response;
  const action = answer.recorded_by === null ? byLink : (`${response}_by_hand` as const);
  await noteOnEmail(tx, author, email, { action, subject, reason });
}

export async function answerByLink(
  { db, ip }: PublicContext,
  token: string,
  response: Response,
  reason: string,
): Promise<void> {
  const { account_id, id } = await emailBehind(db, token);
  await write(db, account_id, async (tx) => {
    const email = await getEmail(tx, account_id, id);
    if (!(await getLetter(tx, id)).buttons.some((button) => button.response === response))
      throw new Refusal(400, 'This notice does not offer that answer. Reply to the email instead.', {
        field: 'response',
      });
    const recipient = { ...provisoIn(account_id), name: email.name || email.email };
    if (email.state === 'unknown')
      await markAccepted(tx, provisoIn(account_id), email, 'The answer shows that it arrived');
    await addAnswer(tx, recipient, email, { response, reason, answered_at: now(), recorded_by: null, ip_address: ip });
  });
}

export async function answerByHand(
  tx: Tx,
  actor: Actor,
  input: Input<'/api/notification/record_answer'>,
): Promise<void> {
  const { response, reason, answered_on } = input;
  const email = await getEmail(tx, actor.accountId, input.email_id);
  if (!email.sent_at || email.reminder_of)
    throw new Refusal(409, 'Only a notice that has been sent or served can be answered.');
  const answered_at = pastDay(answered_on, 'answered_on');
  if (answered_on < addDays(email.sent_at.slice(0, 10), -1))
    throw new Refusal(400, 'Enter a date that is not before the notice was sent.', { field: 'answered_on' });
  await addAnswer(tx, actor, email, { response, reason, answered_at, recorded_by: actor.name, ip_address: null });
}
