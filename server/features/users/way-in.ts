import type { Access, WayIn } from '#contract/users';
import type { UserRow } from '#server/features/account/store';
import type { Context } from '#server/platform/http/handlers';
import { hashPassword } from '#server/platform/passwords';
import { newToken } from '#server/platform/tokens';
import type { StoredPassword } from './access';
import { emailLink } from './links/email-link';
import type { NewLink } from './links/store';

interface Plan {
  stored: StoredPassword;
  /** Shown once to the administrator. */
  generated: string | null;
  needsLink: boolean;
}

/** A user who waits for a link gets a password that nobody is told. */
export async function planWayIn({ way_in, send_email }: WayIn, supplied?: string | null): Promise<Plan> {
  const needsLink = !supplied && (way_in ? way_in === 'link' : send_email === true);
  const generated = supplied || needsLink ? null : newToken(12);
  const password_hash = await hashPassword(supplied || (generated ?? newToken()));
  return { stored: { password_hash, must_change_password: Number(generated !== null) }, generated, needsLink };
}

const LOGIN_PAGE = { purpose: 'welcome', path: '/login' } as const;

/** A link that was not emailed goes to the administrator, so a failing mail server keeps nobody out. */
export async function deliverWayIn(
  context: Context,
  user: UserRow,
  { generated, link, sendEmail }: { generated: string | null; link: NewLink | undefined; sendEmail: boolean },
): Promise<Access> {
  const email_error = sendEmail ? await emailLink(context, user, link ?? LOGIN_PAGE, context.actor.name) : null;
  const email_sent = sendEmail && email_error === null;
  return {
    new_password: generated,
    link: link && !email_sent ? context.mailer.link(link.path) : null,
    link_expires: link?.expires ?? null,
    email_sent,
    email_error,
  };
}
