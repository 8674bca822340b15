import type { Updateable } from 'kysely';
import type { Assignment } from '#contract/action-items';
import { ITEM_KIND_IDS, ITEM_KINDS } from '#contract/rules/action-items';
import { getUser } from '#server/features/account/store';
import type { Actor, Author } from '#server/platform/actor';
import { now } from '#server/platform/clock';
import type { Tables, Tx } from '#server/platform/database/schema';
import { Refusal } from '#server/platform/errors';
import { recordChange, recordFieldChanges, type Subject } from '#server/platform/history';
import { findItems } from './find-items';
import { listPeople, type Item } from './store';

async function getItems(tx: Tx, { accountId, userId }: Actor, keys: string[]): Promise<Item[]> {
  const wanted = new Set(keys);
  const items: Item[] = [];
  for (const kind of ITEM_KIND_IDS.filter((id) => keys.some((key) => key.startsWith(`${id}:`))))
    items.push(...(await findItems(tx, accountId, kind, userId)).filter(({ key }) => wanted.has(key)));
  if (items.length < wanted.size)
    throw new Refusal(409, 'One of these items has closed in the meantime. Nothing was changed.', { code: 'closed' });
  return items;
}

async function save(tx: Tx, accountId: string, item: Item, changes: Updateable<Tables['action_items']>): Promise<void> {
  await tx
    .insertInto('action_items')
    .values({ ...changes, account_id: accountId, kind: item.kind, subject_id: item.subjectId })
    .onConflict((conflict) => conflict.columns(['account_id', 'kind', 'subject_id']).doUpdateSet(changes))
    .execute();
}

function subjectOf({ key, kind, title, entity_id }: Item): Subject {
  const subjectName = `${ITEM_KINDS[kind].name}: ${title}`;
  return { subject: 'action_item', subjectId: key, subjectName, entityId: entity_id };
}

export async function assignItems(
  tx: Tx,
  actor: Actor,
  keys: string[],
  { owner_id, due_date }: Assignment,
): Promise<void> {
  const people = await listPeople(tx, actor.accountId);
  const user = owner_id ? await getUser(tx, actor.accountId, owner_id) : null;
  const chosen = user && people.find(({ user_id }) => user_id === user.id);
  if (chosen === undefined) throw new Refusal(400, 'Choose an owner who is not read-only.', { field: 'owner_id' });
  for (const item of await getItems(tx, actor, keys)) {
    const owner = owner_id === undefined ? item.owner : chosen;
    const day = due_date === undefined ? item.due_date : due_date;
    await save(tx, actor.accountId, item, { owner_id, due_date: day });
    await recordFieldChanges(tx, actor, {
      ...subjectOf(item),
      before: { owner: item.owner?.name, due_date: item.due_date },
      after: { owner: owner?.name, due_date: day },
    });
  }
}

export async function dismissItems(tx: Tx, actor: Actor, keys: string[], reason: string): Promise<void> {
  for (const item of await getItems(tx, actor, keys)) {
    const dismissal = { dismissed_at: now(), dismissed_by: actor.name, dismiss_reason: reason };
    await save(tx, actor.accountId, item, { ...dismissal, dismissed_cause: item.cause });
    await recordChange(tx, actor, { ...subjectOf(item), action: 'dismissed', reason });
  }
}

export async function reopenItems(tx: Tx, actor: Actor, keys: string[]): Promise<void> {
  for (const item of (await getItems(tx, actor, keys)).filter(({ dismissal }) => dismissal)) {
    await save(tx, actor.accountId, item, { dismissed_at: null });
    await recordChange(tx, actor, { ...subjectOf(item), action: 'reopened' });
  }
}

/** Part of removing a user, so that no item is left with an owner who has gone. */
export async function handOverItems(
  tx: Tx,
  { accountId }: Author,
  fromUserId: string,
  toUserId: string,
): Promise<void> {
  await tx
    .updateTable('action_items')
    .set({ owner_id: toUserId })
    .where('account_id', '=', accountId)
    .where('owner_id', '=', fromUserId)
    .execute();
}
