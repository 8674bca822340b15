import type { ActionItem, ItemCounts, ItemQuery } from '#contract/action-items';
import type { Output } from '#contract/calls';
import {
  ENTITY_LIST_IDS,
  isEntityList,
  ITEM_KIND_IDS,
  ITEM_LIST_IDS,
  type ItemListId,
} from '#contract/rules/action-items';
import { byId } from '#contract/rules/by-id';
import { CLAUSES } from '#contract/rules/clauses';
import { dueInstant } from '#contract/rules/due';
import { fold } from '#contract/rules/fold';
import { groupBy } from '#contract/rules/group-by';
import { selectOpenFlags } from '#server/features/flags/store';
import type { Actor } from '#server/platform/actor';
import { inBatches } from '#server/platform/database/batches';
import type { Db } from '#server/platform/database/schema';
import { pageOf, type Paging } from '#server/platform/paging';
import { findAllItems, findItems, findNotableItems, isInList } from './find-items';
import { countEntityItems } from './finders/entities';
import type { Item } from './store';

/** A breach's clocks come first, since they run in hours. Then the earliest due, then the rest as they were found. */
export function byUrgency(items: Item[]): Item[] {
  const dated = items.flatMap((item) => (item.due ? [{ item, at: Date.parse(dueInstant(item.due)) }] : []));
  const sorted = dated.toSorted((a, b) => a.at - b.at).map(({ item }) => item);
  const isOfBreach = ({ kind }: Item): boolean =>
    kind === 'breach_notice_due_list' || kind === 'authority_deadline_list';
  return [
    ...sorted.filter(isOfBreach),
    ...sorted.filter((item) => !isOfBreach(item)),
    ...items.filter(({ due }) => !due),
  ];
}

/** The list's name says already whether a clause is missing or partial. */
const CLAUSE_NAMES = new Map(Object.entries(CLAUSES).map(([id, { name }]) => [id, name]));

/** An item that flags have caused names them. */
async function withFlags(db: Db, accountId: string, items: Item[]): Promise<ActionItem[]> {
  const flags = [];
  for (const ids of inBatches([...new Set(items.flatMap(({ entity_id }) => entity_id ?? []))])) {
    const query = selectOpenFlags(db, accountId).select(['entity_id', 'list_id', 'item', 'title']).orderBy('title');
    flags.push(...(await query.where('entity_id', 'in', ids).execute()));
  }
  const flagsOf = groupBy(flags, ({ entity_id, list_id }) => `${list_id} ${entity_id}`);
  return items.map((item) => {
    const titles = flagsOf(`${item.kind} ${item.entity_id}`).map(
      ({ item: id, title }) => CLAUSE_NAMES.get(id) ?? title,
    );
    return { ...item, detail: item.detail || titles.join(' · ') };
  });
}

type Listing = Output<'/api/action_items/get_list'>;

/** A large account has tens of thousands of open items, and a page of them needs only the first kinds. */
async function pageOfAll(db: Db, actor: Actor, paging: Required<Paging>): Promise<Listing> {
  const notable = await findNotableItems(db, actor.accountId);
  const first = await findAllItems(db, actor.accountId, notable, paging.page * paging.recordsPerPage);
  const shown = pageOf(byUrgency(first.filter(({ dismissal }) => !dismissal)), paging);
  return { items: await withFlags(db, actor.accountId, shown), total: (await countItems(db, actor, notable)).all };
}

export async function listItems(
  db: Db,
  actor: Actor,
  { list, dismissed, txt, page, recordsPerPage }: ItemQuery,
): Promise<Listing> {
  if (list === 'all' && page && !txt && !dismissed) return pageOfAll(db, actor, { page, recordsPerPage });
  const wanted = fold(txt ?? '');
  const matching = (await findItems(db, actor.accountId, list, actor.userId)).filter(
    ({ dismissal, title }) => Boolean(dismissal) === dismissed && (!wanted || fold(title).includes(wanted)),
  );
  const shown = pageOf(byUrgency(matching), { page, recordsPerPage });
  return { items: await withFlags(db, actor.accountId, shown), total: matching.length };
}

/** `notable` is what `findNotableItems` gave. */
export async function countItems(db: Db, { accountId, userId }: Actor, notable: Item[]): Promise<ItemCounts> {
  const totals = await Promise.all(ENTITY_LIST_IDS.map((kind) => countEntityItems(db, accountId, kind)));
  function count(list: ItemListId): number {
    if (list === 'all') return ITEM_KIND_IDS.reduce((sum, kind) => sum + count(kind), 0);
    const listed = notable.filter((item) => isInList(item, list, userId));
    const total = isEntityList(list) ? (totals[ENTITY_LIST_IDS.indexOf(list)] ?? 0) : listed.length;
    return total - listed.filter(({ dismissal }) => dismissal).length;
  }
  return byId(ITEM_LIST_IDS, count);
}

export async function listFlagged(db: Db, { accountId, userId }: Actor): Promise<Output<'/api/flags/list_get'>> {
  const items = (await Promise.all(ENTITY_LIST_IDS.map((kind) => findItems(db, accountId, kind, userId)))).flat();
  const open = groupBy(items, ({ kind, dismissal }) => !dismissal && kind);
  const flag_lists = byId(ENTITY_LIST_IDS, (kind) =>
    open(kind).map(({ subjectId, title }) => ({ entity_id: subjectId, entity_name: title })),
  );
  return { flag_lists, missing_role_list: flag_lists.missing_role_list };
}
