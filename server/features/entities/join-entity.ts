import { attachDpa, awaitTakeover, cancelTakeovers } from '#server/features/dpas/move-dpa';
import type { DpaRow } from '#server/features/dpas/store';
import type { Author } from '#server/platform/actor';
import type { Tx } from '#server/platform/database/schema';
import { followingContractDate } from './follow-contract-date';
import { setActiveDpa } from './save-entity';
import { getEntity } from './store';

/**
 * Makes a queued DPA a version of an existing entity. An entity's only DPA is active at once; a later one takes over
 * if asked to, as soon as it has been analysed.
 */
export async function joinEntity(
  tx: Tx,
  author: Author,
  dpa: DpaRow,
  entityId: string,
  { activate }: { activate: boolean },
): Promise<void> {
  const entity = await getEntity(tx, author.accountId, entityId);
  await attachDpa(tx, dpa, entity.id);
  if (entity.active_dpa_id && !activate) return;
  await cancelTakeovers(tx, author.accountId, entity.id);
  if (!dpa.analysis_id) await awaitTakeover(tx, dpa);
  if (dpa.analysis_id || !entity.active_dpa_id)
    await followingContractDate(tx, author, entity.id, () => setActiveDpa(tx, author, entity, dpa));
}
