import type { correctionCalls } from '#contract/corrections';
import { write } from '#server/platform/database/write';
import type { Handlers } from '#server/platform/http/handlers';
import { correctFinding, removeCorrection } from './correct-finding';

export const correctionRoutes: Handlers<typeof correctionCalls> = {
  async '/api/entity/correct_finding'({ db, actor }, input) {
    await write(db, actor.accountId, (tx) => correctFinding(tx, actor, input));
    return { status: 'updated' };
  },

  async '/api/entity/remove_correction'({ db, actor }, input) {
    await write(db, actor.accountId, (tx) => removeCorrection(tx, actor, input));
    return { status: 'deleted' };
  },
};
