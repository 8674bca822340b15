import { countEntities } from '#server/features/entity-list/count-entities';
import type { Db } from '#server/platform/database/schema';
import { write } from '#server/platform/database/write';
import { findNotableItems } from './find-items';
import type { Sources } from './found';
import { keyOf, listTracked, type Item, type TrackedRow } from './store';

/** What each row is left with: a due date ends with its item, and a dismissal with its cause. */
async function findOutdated(db: Db, accountId: string, notable: Item[]): Promise<TrackedRow[]> {
  const items = new Map(notable.map((item) => [item.key, item]));
  const outdated = (await listTracked(db, accountId)).flatMap((row) => {
    const item = items.get(keyOf(row.kind, row.subject_id));
    const left = { due_date: item?.due_date ?? null, dismissed_at: item?.dismissal?.at ?? null };
    return left.due_date === row.due_date && left.dismissed_at === row.dismissed_at ? [] : [{ ...row, ...left }];
  });
  // Some items are out of sight while their DPA is analysed again, and have not closed.
  return outdated.length > 0 && (await countEntities(db, accountId, { status: 'Processing' })) === 0 ? outdated : [];
}

/**
 * Gives the notable items. Nothing announces that an item has closed, so it is noticed here: otherwise a cause that
 * came back a year later would be dismissed already, or a year overdue. The owner stays, and gets the item again.
 */
export async function reviewNotableItems(db: Db, accountId: string, sources?: Sources): Promise<Item[]> {
  const notable = await findNotableItems(db, accountId, sources);
  if ((await findOutdated(db, accountId, notable)).length === 0) return notable;
  await write(db, accountId, async (tx) => {
    const outdated = await findOutdated(tx, accountId, await findNotableItems(tx, accountId));
    for (const { kind, subject_id, due_date, dismissed_at } of outdated) {
      await tx
        .updateTable('action_items')
        .set({ due_date, dismissed_at })
        .where((eb) => eb.and({ account_id: accountId, kind, subject_id }))
        .execute();
    }
    await tx
      .deleteFrom('action_items')
      .where((eb) => eb.and({ account_id: accountId, owner_id: null, due_date: null, dismissed_at: null }))
      .execute();
  });
  return notable;
}
