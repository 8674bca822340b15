import type { LinkPurpose } from '#contract/rules/password-links';
import { getUser, type UserRow } from '#server/features/account/store';
import { authorOf } from '#server/features/login/record';
import type { Db } from '#server/platform/database/schema';
import { write } from '#server/platform/database/write';
import { Refusal } from '#server/platform/errors';
import { recordChange } from '#server/platform/history';
import type { PublicContext } from '#server/platform/http/handlers';
import { hashPassword } from '#server/platform/passwords';
import { mayUsePassword, replacePassword } from '../access';
import { asSubject } from '../store';
import { findLiveLink } from './store';

export async function readLink(db: Db, token: string): Promise<{ purpose: LinkPurpose; user: UserRow }> {
  const link = await findLiveLink(db, token);
  if (!link) throw new Refusal(410, 'This link has expired, or it has been used or replaced.', { code: 'link_spent' });
  const user = await getUser(db, link.account_id, link.user_id);
  if (!(await mayUsePassword(db, user))) {
    throw new Refusal(403, 'Your company logs in with Google or Microsoft, so you need no password.', {
      code: 'sso_only',
    });
  }
  return { purpose: link.purpose, user };
}

/** Starts no session: the user logs in as always, so a link is no way round their second factor. */
export async function setPassword({ db, ip }: PublicContext, token: string, password: string): Promise<void> {
  const { account_id: accountId } = (await readLink(db, token)).user;
  const hash = await hashPassword(password);
  await write(db, accountId, async (tx) => {
    // Read again under the lock, so that only one of two requests can use it.
    const { purpose, user } = await readLink(tx, token);
    const author = authorOf(user, ip);
    await replacePassword(tx, author, user, { password_hash: hash, must_change_password: 0 });
    const action = purpose === 'invitation' ? 'invitation_accepted' : 'password_set_by_link';
    await recordChange(tx, author, { ...asSubject(user), action });
  });
}
