import { PROVIDER_NAMES, type Provider } from '#contract/rules/sign-in';
import type { ProviderAnswer } from '#contract/sign-in';
import { getAccount } from '#server/features/account/store';
import { write } from '#server/platform/database/write';
import { Refusal } from '#server/platform/errors';
import type { Context } from '#server/platform/http/handlers';
import { configuredProviders } from '#server/platform/sign-in-settings';
import { assertConfirmed } from '../security/confirm';
import { assertStillSignedIn } from '../sessions';
import { addIdentity, listIdentities, removeIdentities } from './identities';
import { finishVisit } from './visit';

/** The user has proved both sides, so no address needs vouching for. */
export async function linkIdentity(context: Context, answer: ProviderAnswer): Promise<void> {
  const { db, actor } = context;
  const identity = await finishVisit(context, answer, actor.sessionId);
  const isAdded = await write(db, actor.accountId, async (tx) => {
    await assertStillSignedIn(tx, actor);
    return addIdentity(tx, actor, identity);
  });
  if (isAdded) return;
  throw new Refusal(
    409,
    `This ${PROVIDER_NAMES[answer.provider]} account is linked to a user already, or you have linked another.`,
  );
}

export function unlinkIdentity({ db, config, actor }: Context, provider: Provider): Promise<void> {
  return write(db, actor.accountId, async (tx) => {
    await assertConfirmed(tx, actor);
    await removeIdentities(tx, actor, actor.userId, [provider]);
    if (!(await getAccount(tx, actor.accountId)).sso_only) return;
    const left = await listIdentities(tx, actor.userId);
    if (left.some((identity) => configuredProviders(config).includes(identity.provider))) return;
    throw new Refusal(409, 'Passwords are switched off for your company, so this is your only way to log in.');
  });
}
