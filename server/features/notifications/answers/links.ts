import type { AnswerButton } from '#contract/rules/notifications';
import type { Db, Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import type { Mail } from '#server/platform/mail/mail';
import type { Mailer } from '#server/platform/mail/mailer';
import { hashToken, newToken } from '#server/platform/tokens';
import type { EmailRow } from '../emails';

export const TEST_TOKEN = 'test';

/** The response in a link only chooses what the page offers first. */
export function linkedButtons(mailer: Mailer, buttons: AnswerButton[], token: string): Mail['buttons'] {
  return buttons.map(({ label, response }) => ({ label, url: mailer.link(`/respond/${response}/${token}`) }));
}

export async function addLink(
  tx: Tx,
  { id, reminder_of, account_id }: Pick<EmailRow, 'id' | 'reminder_of' | 'account_id'>,
): Promise<string> {
  // A mail program that finds links in plain text would leave out a final hyphen.
  const token = `${newToken(24)}x`;
  await tx
    .insertInto('notification_links')
    .values({ token_hash: hashToken(token), account_id, email_id: reminder_of ?? id })
    .execute();
  return token;
}

export async function emailBehind(db: Db, token: string): Promise<EmailRow> {
  if (token === TEST_TOKEN) throw new Refusal(404, 'This link comes from a test email, so there is nothing to answer.');
  const email = await db
    .selectFrom('notification_links as link')
    .innerJoin('notification_emails as email', 'email.id', 'link.email_id')
    .selectAll('email')
    .where('link.token_hash', '=', hashToken(token))
    .executeTakeFirst();
  if (email) return email;
  throw new Refusal(404, 'This link is not valid. Check that you have all of it, or answer by replying to the email.');
}
