import type { ApiToken } from '#contract/api-tokens';
import type { Actor, Author } from '#server/platform/actor';
import type { Tx } from '#server/platform/database/schema';
import { found, Refusal } from '#server/platform/errors';
import { recordChange } from '#server/platform/history';
import { listTokens, mayManage } from './store';

async function revoke(tx: Tx, author: Author, { token_id, name }: ApiToken, reason?: string): Promise<void> {
  await tx.deleteFrom('api_tokens').where('id', '=', token_id).execute();
  await recordChange(tx, author, {
    subject: 'api_token',
    subjectId: token_id,
    subjectName: name,
    action: 'revoked',
    reason,
  });
}

export async function revokeToken(tx: Tx, actor: Actor, tokenId: string): Promise<void> {
  const token = found(
    (await listTokens(tx, actor.accountId)).find(({ token_id }) => token_id === tokenId),
    'API token',
  );
  if (!mayManage(actor, token))
    throw new Refusal(403, 'Only an administrator can revoke somebody else’s token.', { code: 'not_yours' });
  await revoke(tx, actor, token);
}

export async function revokeTokensOf(tx: Tx, author: Author, userId: string, reason: string): Promise<void> {
  for (const token of await listTokens(tx, author.accountId)) {
    if (token.user_id === userId) await revoke(tx, author, token, reason);
  }
}
