import type { Output } from '#contract/calls';
import type { ProviderAnswer } from '#contract/sign-in';
import { findUserByEmail } from '#server/features/account/store';
import { settleInvitation } from '#server/features/users/links/store';
import { write } from '#server/platform/database/write';
import type { PublicContext } from '#server/platform/http/handlers';
import { authorOf, recordFailure } from '../record';
import { signIn } from '../sign-in';
import { findUser } from '../store';
import { addIdentity, findIdentity } from './identities';
import { finishVisit } from './visit';

const UNKNOWN = { status: 'unknow_user' } as const;

/** An address counts only the first time. From then on the issuer and subject decide, whatever it becomes. */
export async function signInWith(
  context: PublicContext,
  answer: ProviderAnswer,
): Promise<Output<'/auth/sign_in_with'>> {
  const { db, ip, log } = context;
  const identity = await finishVisit(context, answer);
  const { provider, vouchedEmail } = identity;
  const linked = await findUser(db, (await findIdentity(db, identity))?.user_id);
  const user = linked ?? (vouchedEmail && (await findUserByEmail(db, vouchedEmail)));
  if (!user) {
    log.info({ provider, isAddressVouchedFor: vouchedEmail !== undefined }, 'an identity belongs to no user');
    return UNKNOWN;
  }

  return write(db, user.account_id, async (tx) => {
    if (linked || (await addIdentity(tx, authorOf(user, ip), identity))) {
      await settleInvitation(tx, user.id);
      return signIn(tx, context, user, provider);
    }
    // An address that has passed to somebody else must not bring its user with it.
    await recordFailure(tx, user, ip, provider, 'The address is the user’s, but another identity is linked');
    return UNKNOWN;
  });
}
