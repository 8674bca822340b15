import type { Actor } from '#server/platform/actor';
import type { Tx } from '#server/platform/database/schema';
import { found, Refusal } from '#server/platform/errors';
import { recordChange } from '#server/platform/history';
import { listTokens, mayManage } from './store';

export async function revokeToken(tx: Tx, actor: Actor, tokenId: string): Promise<void> {
  const token = found(
    (await listTokens(tx, actor.accountId)).find(({ token_id }) => token_id === tokenId),
    'API token',
  );
  if (!mayManage(actor, token))
    throw new Refusal(403, 'Only an administrator can revoke somebody else’s token.', { code: 'not_yours' });
  await tx.deleteFrom('api_tokens').where('id', '=', tokenId).execute();
  await recordChange(tx, actor, {
    subject: 'api_token',
    subjectId: tokenId,
    subjectName: token.name,
    action: 'revoked',
  });
}
