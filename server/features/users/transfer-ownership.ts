import { displayName, emailKey, getUser } from '#server/features/account/store';
import type { Actor } from '#server/platform/actor';
import type { Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import { recordChange } from '#server/platform/history';
import { changeType } from './change-type';
import { isWaitingOnLink } from './links/store';
import { asSubject } from './store';

export async function transferOwnership(tx: Tx, actor: Actor, heirId: string, typedEmail: string): Promise<void> {
  const heir = await getUser(tx, actor.accountId, heirId);
  const name = displayName(heir);
  if (heir.id === actor.userId) throw new Refusal(400, 'You are an owner already. Choose a colleague.');
  if (emailKey(typedEmail) !== heir.email_key) {
    throw new Refusal(400, `This is not the address of ${name}.`, { field: 'new_owner_email' });
  }
  if (await isWaitingOnLink(tx, heir.id)) {
    throw new Refusal(409, `${name} cannot log in yet. Wait until they have used their link.`);
  }
  await recordChange(tx, actor, { ...asSubject(heir), action: 'ownership_transferred' });
  await changeType(tx, actor, heir, 'owner');
  await changeType(tx, actor, await getUser(tx, actor.accountId, actor.userId), 'admin');
}
