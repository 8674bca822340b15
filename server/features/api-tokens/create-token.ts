import { randomUUID } from 'node:crypto';
import type { NewApiToken } from '#contract/api-tokens';
import type { Output } from '#contract/calls';
import { assertConfirmed } from '#server/features/login/security/confirm';
import type { Actor } from '#server/platform/actor';
import { now, secondsFromNow } from '#server/platform/clock';
import type { Tx } from '#server/platform/database/schema';
import { recordChange } from '#server/platform/history';
import { hashToken, newToken } from '#server/platform/tokens';
import { TOKEN_PREFIX } from './store';

export async function createToken(
  tx: Tx,
  actor: Actor,
  { name, expires_in_days: days }: NewApiToken,
): Promise<Output<'/api/api_tokens/new'>> {
  await assertConfirmed(tx, actor);
  const [id, token] = [randomUUID(), TOKEN_PREFIX + newToken()];
  const expires_at = days === null ? null : secondsFromNow(days * 86_400);
  await tx
    .insertInto('api_tokens')
    .values({
      id,
      account_id: actor.accountId,
      user_id: actor.userId,
      name,
      token_hash: hashToken(token),
      last_characters: token.slice(-4),
      expires_at,
      created_at: now(),
    })
    .execute();
  await recordChange(tx, actor, {
    subject: 'api_token',
    subjectId: id,
    subjectName: name,
    action: 'created',
    after: { expires_at },
  });
  return { token_id: id, token };
}
