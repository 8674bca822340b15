import type { Credentials, SignInReply } from '#contract/auth';
import { findUserByEmail, getAccount } from '#server/features/account/store';
import { write } from '#server/platform/database/write';
import { Refusal } from '#server/platform/errors';
import type { PublicContext } from '#server/platform/http/handlers';
import { checkPassword } from './check-password';
import { recordFailure } from './record';
import { ssoOnly } from './sessions';
import { signIn } from './sign-in';
import { findUser } from './store';

const wrong = (): Refusal => new Refusal(401, 'The email address or the password is wrong.');

async function noteWrongPassword({ db, ip }: PublicContext, email: string): Promise<void> {
  const user = await findUserByEmail(db, email);
  if (user) await write(db, user.account_id, (tx) => recordFailure(tx, user, ip, 'password', 'Wrong password'));
}

export async function logIn(context: PublicContext, { email, password }: Credentials): Promise<SignInReply> {
  const { db, ip, log } = context;
  const user = await checkPassword(context, email, password);
  if (!user) {
    // The reply does not wait for this, because its time would tell which addresses exist.
    setImmediate(
      () =>
        void noteWrongPassword(context, email).catch((err: unknown) =>
          log.error({ err }, 'a failed sign-in was not recorded'),
        ),
    );
    throw wrong();
  }
  if ((await getAccount(db, user.account_id)).sso_only) {
    await write(db, user.account_id, (tx) => recordFailure(tx, user, ip, 'password', 'The account is SSO-only'));
    throw ssoOnly();
  }
  return write(db, user.account_id, async (tx) => {
    // A reset that came while the password was being checked has ended all sessions, and must end this one too.
    if ((await findUser(tx, user.id))?.password_hash !== user.password_hash) throw wrong();
    return signIn(tx, context, user, 'password');
  });
}
