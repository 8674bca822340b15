import { emailKey, findUserByEmail, type UserRow } from '#server/features/account/store';
import { now, secondsFromNow } from '#server/platform/clock';
import type { Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import type { PublicContext } from '#server/platform/http/handlers';
import { isPassword } from '#server/platform/passwords';
import { hashToken } from '#server/platform/tokens';

const WINDOW_MINUTES = 15;
/** The tight limit is for one email from one address, so that a stranger cannot cheaply lock a user out. */
const MAX_FAILURES = { pair: 10, email: 25, address: 100 };

/** Counts the attempt before making it, so that attempts sent side by side cannot slip under the limit. */
async function countAttempt({ db, ip }: PublicContext, emailHash: string): Promise<void> {
  const isThrottled = await db.transaction().execute(async (tx) => {
    // On PostgreSQL this idle update makes the attempts of all processes wait for each other.
    await tx.updateTable('installation').set({ name: 'link_key' }).where('name', '=', 'link_key').execute();
    await tx
      .deleteFrom('password_attempts')
      .where('at', '<', secondsFromNow(-WINDOW_MINUTES * 60))
      .execute();
    const recent = await tx
      .selectFrom('password_attempts')
      .selectAll()
      .where((eb) => eb('email_hash', '=', emailHash).or('ip_address', '=', ip))
      .execute();
    const byEmail = recent.filter((attempt) => attempt.email_hash === emailHash);
    const byAddress = recent.filter((attempt) => attempt.ip_address === ip);
    const byPair = byEmail.filter((attempt) => attempt.ip_address === ip);
    if (
      byPair.length >= MAX_FAILURES.pair ||
      byEmail.length >= MAX_FAILURES.email ||
      byAddress.length >= MAX_FAILURES.address
    )
      return true;
    await tx.insertInto('password_attempts').values({ email_hash: emailHash, ip_address: ip, at: now() }).execute();
    return false;
  });
  if (isThrottled) throw new Refusal(429, `Too many wrong passwords. Wait ${WINDOW_MINUTES} minutes, then try again.`);
}

/** An unknown address is counted, timed and answered just as a wrong password is. */
export async function checkPassword(
  context: PublicContext,
  email: string,
  password: string,
): Promise<UserRow | undefined> {
  const emailHash = hashToken(emailKey(email));
  await countAttempt(context, emailHash);
  const user = await findUserByEmail(context.db, email);
  if (!(await isPassword(password, user?.password_hash))) return undefined;
  await context.db
    .deleteFrom('password_attempts')
    .where('email_hash', '=', emailHash)
    .where('ip_address', '=', context.ip)
    .execute();
  return user;
}

export async function forgetAttempts(tx: Tx, email: string): Promise<void> {
  await tx
    .deleteFrom('password_attempts')
    .where('email_hash', '=', hashToken(emailKey(email)))
    .execute();
}
