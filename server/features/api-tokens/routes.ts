import type { apiTokenCalls } from '#contract/api-tokens';
import { write } from '#server/platform/database/write';
import type { Handlers } from '#server/platform/http/handlers';
import { createToken } from './create-token';
import { revokeToken } from './revoke-token';
import { listTokens, mayManage } from './store';

export const apiTokenRoutes: Handlers<typeof apiTokenCalls> = {
  async '/api/api_tokens/get_all'({ db, actor }) {
    return { api_tokens: (await listTokens(db, actor.accountId)).filter((token) => mayManage(actor, token)) };
  },

  '/api/api_tokens/new': ({ db, actor }, input) => write(db, actor.accountId, (tx) => createToken(tx, actor, input)),

  async '/api/api_tokens/revoke'({ db, actor }, { token_id }) {
    await write(db, actor.accountId, (tx) => revokeToken(tx, actor, token_id));
    return { status: 'deleted' };
  },
};
