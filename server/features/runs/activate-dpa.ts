import { getEntityDpa } from '#server/features/dpas/get-analysis';
import { cancelTakeovers } from '#server/features/dpas/move-dpa';
import { followingContractDate } from '#server/features/entities/follow-contract-date';
import { setActiveDpa } from '#server/features/entities/save-entity';
import { getEntity } from '#server/features/entities/store';
import type { Actor } from '#server/platform/actor';
import type { Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';

export async function activateDpa(tx: Tx, actor: Actor, ids: { entity_id: string; dpa_id: string }): Promise<void> {
  const dpa = await getEntityDpa(tx, actor.accountId, ids);
  if (dpa.status === 'failed' && !dpa.analysis_id)
    throw new Refusal(409, 'This file could not be read, so it cannot be the active DPA.');
  const entity = await getEntity(tx, actor.accountId, dpa.entity_id);
  await cancelTakeovers(tx, actor.accountId, entity.id);
  await followingContractDate(tx, actor, entity.id, () => setActiveDpa(tx, actor, entity, dpa));
}
