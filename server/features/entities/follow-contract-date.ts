import type { Author } from '#server/platform/actor';
import { fromOptionalJson } from '#server/platform/database/json';
import type { Tx } from '#server/platform/database/schema';
import { updateEntity } from './save-entity';
import { getEntity } from './store';

async function contractDate(tx: Tx, entityId: string): Promise<string | null> {
  const row = await tx
    .selectFrom('entities')
    .innerJoin('dpas', 'dpas.id', 'entities.active_dpa_id')
    .select('dpas.summary')
    .where('entities.id', '=', entityId)
    .executeTakeFirst();
  return fromOptionalJson(row?.summary ?? null)?.effective_date.date ?? null;
}

/**
 * Makes a change that may alter the date in an entity's active DPA: a new version, a re-run or a correction. The
 * entity's effective date follows, unless a person has given it another.
 */
export async function followingContractDate(
  tx: Tx,
  author: Author,
  entityId: string,
  change: () => Promise<unknown>,
): Promise<void> {
  const before = await contractDate(tx, entityId);
  await change();
  const after = await contractDate(tx, entityId);
  const entity = await getEntity(tx, author.accountId, entityId);
  if (after === before || entity.effective_date !== before) return;
  await updateEntity(tx, author, entity, { effective_date: after }, 'The date in the active DPA changed');
}
