import type { Input } from '#contract/calls';
import { isAtLeast } from '#contract/rules/permissions';
import type { ColleagueSecurity } from '#contract/security';
import { getUser, listUsers, toAccountUser } from '#server/features/account/store';
import { asSubject } from '#server/features/users/store';
import { write } from '#server/platform/database/write';
import { Refusal } from '#server/platform/errors';
import { recordChange } from '#server/platform/history';
import type { Context } from '#server/platform/http/handlers';
import { removeIdentities } from '../providers/identities';
import { endSessionsOf } from '../sessions';
import { clearSecondFactor } from '../two-factor/clear-second-factor';
import { assertConfirmed } from './confirm';

export async function listColleagues({ db, actor: { accountId } }: Context): Promise<ColleagueSecurity[]> {
  const identities = await db
    .selectFrom('identities')
    .selectAll()
    .where('account_id', '=', accountId)
    .orderBy('provider')
    .execute();
  const factors = await db
    .selectFrom('second_factors')
    .select('user_id')
    .where('account_id', '=', accountId)
    .where('confirmed_at', 'is not', null)
    .execute();
  return (await listUsers(db, accountId)).map((user) => ({
    ...toAccountUser(user),
    has_two_factor: factors.some(({ user_id }) => user_id === user.id),
    providers: identities.filter(({ user_id }) => user_id === user.id).map(({ provider }) => provider),
  }));
}

/** Their sessions always end, since what was lost may be a device that holds one. */
export function resetColleague(
  { db, actor }: Context,
  { user_id_to_reset, reset }: Input<'/auth/colleagues/reset'>,
): Promise<void> {
  return write(db, actor.accountId, async (tx) => {
    const user = await getUser(tx, actor.accountId, user_id_to_reset);
    if (!isAtLeast(actor.type, user.type))
      throw new Refusal(403, 'Only an owner can reset an owner.', { code: 'not_yours' });
    if (user.id === actor.userId) throw new Refusal(409, 'You cannot reset yourself. Ask another administrator.');
    await assertConfirmed(tx, actor);
    if (reset === 'two_factor') await clearSecondFactor(tx, actor, user.id);
    if (reset === 'identities') await removeIdentities(tx, actor, user.id);
    await recordChange(tx, actor, { ...asSubject(user), action: 'signed_out_everywhere' });
    await endSessionsOf(tx, user.id);
  });
}
