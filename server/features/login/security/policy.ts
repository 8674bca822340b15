import { PROVIDERS } from '#contract/rules/sign-in';
import type { SignInPolicy } from '#contract/security';
import { getAccount } from '#server/features/account/store';
import type { Actor, Author } from '#server/platform/actor';
import type { Db, Tx } from '#server/platform/database/schema';
import { write } from '#server/platform/database/write';
import { Refusal } from '#server/platform/errors';
import { recordFieldChanges } from '#server/platform/history';
import type { Context } from '#server/platform/http/handlers';
import { configuredProviders } from '#server/platform/sign-in-settings';
import { listIdentities } from '../providers/identities';
import { findSession } from '../store';
import { findSecondFactor } from '../two-factor/store';
import { assertConfirmed } from './confirm';

export async function getPolicy(db: Db, accountId: string): Promise<SignInPolicy> {
  const { sso_only, two_factor_required } = await getAccount(db, accountId);
  return { sso_only: Boolean(sso_only), two_factor_required: Boolean(two_factor_required) };
}

export async function savePolicy(tx: Tx, author: Author, changes: Partial<SignInPolicy>): Promise<void> {
  const before = await getPolicy(tx, author.accountId);
  const after = { ...before, ...changes };
  await tx
    .updateTable('accounts')
    .set({ sso_only: Number(after.sso_only), two_factor_required: Number(after.two_factor_required) })
    .where('id', '=', author.accountId)
    .execute();
  await recordFieldChanges(tx, author, { subject: 'account', subjectId: author.accountId, before, after });
}

/** The owner's own session is the proof that somebody who can switch passwords on again can still get in. */
async function assertCameByProvider(tx: Tx, { config, actor }: Context): Promise<void> {
  const method = (await findSession(tx, actor.accountId, actor.sessionId))?.method;
  const isLinked = (await listIdentities(tx, actor.userId)).some(({ provider }) => provider === method);
  if (isLinked && configuredProviders(config).some((provider) => provider === method)) return;
  throw new Refusal(409, 'Log in with Google or Microsoft yourself first, so that this cannot lock you out.');
}

async function assertHasSecondFactor(tx: Tx, actor: Actor): Promise<void> {
  if ((await findSecondFactor(tx, actor.userId))?.confirmed_at) return;
  throw new Refusal(409, 'Set up two-factor sign-in for yourself first.');
}

export function updatePolicy(context: Context, changes: Partial<SignInPolicy>): Promise<void> {
  const { db, actor } = context;
  return write(db, actor.accountId, async (tx) => {
    if (changes.two_factor_required) await assertHasSecondFactor(tx, actor);
    if (changes.sso_only) await assertCameByProvider(tx, context);
    await assertConfirmed(tx, actor);
    await savePolicy(tx, actor, changes);
    if (changes.sso_only) {
      await tx
        .deleteFrom('sessions')
        .where('account_id', '=', actor.accountId)
        .where('method', 'not in', PROVIDERS)
        .execute();
    }
  });
}
