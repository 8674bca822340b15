import { randomUUID } from 'node:crypto';
import type { Selectable } from 'kysely';
import { PROVIDERS, type Provider } from '#contract/rules/sign-in';
import type { Author } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import type { Db, Tables, Tx } from '#server/platform/database/schema';
import { recordChange } from '#server/platform/history';
import type { Identity } from './visit';

type IdentityRow = Selectable<Tables['identities']>;

export function findIdentity(db: Db, { issuer, subject }: Identity): Promise<IdentityRow | undefined> {
  return db
    .selectFrom('identities')
    .selectAll()
    .where('issuer', '=', issuer)
    .where('subject', '=', subject)
    .executeTakeFirst();
}

export function listIdentities(db: Db, userId: string): Promise<IdentityRow[]> {
  return db.selectFrom('identities').selectAll().where('user_id', '=', userId).orderBy('provider').execute();
}

/** Says no if the identity is somebody's already, or if the user has another at this provider. */
export async function addIdentity(tx: Tx, user: Author & { userId: string }, identity: Identity): Promise<boolean> {
  const { provider, issuer, subject, label } = identity;
  const added = await tx
    .insertInto('identities')
    .values({
      id: randomUUID(),
      account_id: user.accountId,
      user_id: user.userId,
      created_at: now(),
      provider,
      issuer,
      subject,
      label,
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!added) return false;
  await recordChange(tx, user, {
    subject: 'user',
    subjectId: user.userId,
    action: 'identity_linked',
    field: provider,
    after: label,
  });
  return true;
}

export async function removeIdentities(
  tx: Tx,
  author: Author,
  userId: string,
  providers: readonly Provider[] = PROVIDERS,
): Promise<void> {
  const removed = await tx
    .deleteFrom('identities')
    .where('user_id', '=', userId)
    .where('provider', 'in', providers)
    .returning(['provider', 'label'])
    .execute();
  for (const { provider, label } of removed) {
    await recordChange(tx, author, {
      subject: 'user',
      subjectId: userId,
      action: 'identity_unlinked',
      field: provider,
      before: label,
    });
  }
}
