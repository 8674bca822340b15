import { findUserByEmail } from '#server/features/account/store';
import { provisoIn } from '#server/platform/actor';
import { secondsFromNow } from '#server/platform/clock';
import { write } from '#server/platform/database/write';
import { recordChange } from '#server/platform/history';
import type { PublicContext } from '#server/platform/http/handlers';
import { mayUsePassword } from '../access';
import { asSubject } from '../store';
import { emailLink } from './email-link';
import { createLink, linksFor } from './store';

/** So that a stranger can neither flood a mailbox nor keep replacing the link that its owner is about to use. */
const QUIET_SECONDS = 5 * 60;

async function sendLink(context: PublicContext, email: string): Promise<void> {
  const user = await findUserByEmail(context.db, email);
  if (!user || !(await mayUsePassword(context.db, user))) return;
  const link = await write(context.db, user.account_id, async (tx) => {
    if ((await findUserByEmail(tx, email))?.id !== user.id) return undefined;
    const last = (await linksFor(tx, user.id)).find(({ purpose }) => purpose === 'forgotten');
    if (last && last.created_at > secondsFromNow(-QUIET_SECONDS)) return undefined;
    const author = { ...provisoIn(user.account_id), ip: context.ip };
    await recordChange(tx, author, { ...asSubject(user), action: 'password_link_requested' });
    return createLink(tx, user, 'forgotten', null);
  });
  const fault = link && (await emailLink(context, user, link));
  // The mail server's own words stay out of the log, because a spam filter may quote the link.
  if (fault) context.log.warn({ userId: user.id }, 'the mail server did not accept a forgotten-password email');
}

/** The work begins after the reply, so that neither its words nor its timing tell who has an account. */
export function forgotPassword(context: PublicContext, email: string): void {
  if (!context.config.SMTP_URL) return;
  setImmediate(() => {
    sendLink(context, email).catch((err: unknown) => context.log.error({ err }, 'a forgotten-password link failed'));
  });
}
