import { findUserByEmail, listUsers } from '#server/features/account/store';
import { getPolicy, savePolicy } from '#server/features/login/security/policy';
import { clearSecondFactor } from '#server/features/login/two-factor/clear-second-factor';
import { provisoIn } from '#server/platform/actor';
import type { Db } from '#server/platform/database/schema';
import { write } from '#server/platform/database/write';
import { StartError } from '#server/platform/errors';
import { recordChange } from '#server/platform/history';
import { hashPassword } from '#server/platform/passwords';
import { replacePassword } from './access';
import { asSubject } from './store';

/** Gives what was done besides setting the password, in sentences. */
export async function recoverOwner(db: Db, email: string, password: string): Promise<string[]> {
  const user = await findUserByEmail(db, email);
  if (!user) throw new StartError(`No user has the address ${email}.`);
  if (user.type !== 'owner') {
    const owners = (await listUsers(db, user.account_id)).filter(({ type }) => type === 'owner');
    throw new StartError(`${user.email} is not an owner. Use ${owners.map((owner) => owner.email).join(' or ')}.`);
  }
  const hash = await hashPassword(password);
  return write(db, user.account_id, async (tx) => {
    const author = provisoIn(user.account_id);
    await replacePassword(tx, author, user, { password_hash: hash, must_change_password: 0 });
    await recordChange(tx, author, { ...asSubject(user), action: 'recovered_by_command' });
    const done = ['Their sessions, links and API tokens have ended.'];
    if (await clearSecondFactor(tx, author, user.id)) done.push('Their second factor has been removed.');
    if ((await getPolicy(tx, user.account_id)).sso_only) {
      await savePolicy(tx, author, { sso_only: false });
      done.push('SSO-only has been switched off, for every user of the account.');
    }
    return done;
  });
}
