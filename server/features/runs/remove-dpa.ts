import { getEntityDpa } from '#server/features/dpas/get-analysis';
import { deleteDpa } from '#server/features/dpas/move-dpa';
import { listDpas } from '#server/features/dpas/store';
import { followingContractDate } from '#server/features/entities/follow-contract-date';
import { setActiveDpa } from '#server/features/entities/save-entity';
import { getEntity } from '#server/features/entities/store';
import type { Actor } from '#server/platform/actor';
import type { Tx } from '#server/platform/database/schema';

/** The latest analysed version takes the place of an active one. Gives the files whose bytes are to go. */
export async function removeDpa(tx: Tx, actor: Actor, ids: { entity_id: string; dpa_id: string }): Promise<string[]> {
  const dpa = await getEntityDpa(tx, actor.accountId, ids);
  const entity = await getEntity(tx, actor.accountId, dpa.entity_id);
  if (entity.active_dpa_id === dpa.id) {
    const others = (await listDpas(tx, actor.accountId, entity.id)).filter(({ id }) => id !== dpa.id);
    const next = others.find(({ analysis_id }) => analysis_id) ?? others[0] ?? null;
    await followingContractDate(tx, actor, entity.id, () => setActiveDpa(tx, actor, entity, next));
  }
  return deleteDpa(tx, actor, dpa);
}
