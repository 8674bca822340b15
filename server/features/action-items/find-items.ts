import {
  ENTITY_LIST_IDS,
  isEntityList,
  ITEM_KIND_IDS,
  ITEM_KINDS,
  type EntityListId,
  type ItemListId,
} from '#contract/rules/action-items';
import { FLAG_LEVELS } from '#contract/rules/flags';
import { groupBy } from '#contract/rules/group-by';
import { tallyNotices } from '#server/features/notifications/answers/tally-notices';
import { readRegister } from '#server/features/ropa/read-records';
import type { Db } from '#server/platform/database/schema';
import { findApprovalItems } from './finders/approvals';
import { findAssessmentItems } from './finders/assessments';
import { findCommentItems } from './finders/comments';
import { findDeletionItems } from './finders/deletions';
import { findEntityItems } from './finders/entities';
import { findGoLiveItems } from './finders/go-live';
import { findIncidentItems } from './finders/incidents';
import { findMeasureItems } from './finders/measures';
import { findNoticeItems } from './finders/notices';
import { findRopaItems } from './finders/ropa';
import type { Finder, Sources } from './found';
import { readTracking, type Item } from './store';

const FINDERS: Finder[] = [
  findIncidentItems,
  findNoticeItems,
  findGoLiveItems,
  findAssessmentItems,
  findMeasureItems,
  findApprovalItems,
  findCommentItems,
  findRopaItems,
  findDeletionItems,
];

const BY_PRIORITY = FLAG_LEVELS.toReversed().flatMap((level) =>
  ITEM_KIND_IDS.filter((kind) => ITEM_KINDS[kind].priority === level),
);

export async function readSources(db: Db, accountId: string): Promise<Sources> {
  return { register: await readRegister(db, accountId), notices: await tallyNotices(db, accountId) };
}

/** Every item but those of the entity lists that nobody has touched, which have no owner and no date. */
export async function findNotableItems(db: Db, accountId: string, given?: Sources): Promise<Item[]> {
  const sources = given ?? (await readSources(db, accountId));
  const { kinds, track } = await readTracking(db, accountId);
  const found = await Promise.all([
    ...FINDERS.map(async (find) => find(db, accountId, sources)),
    ...ENTITY_LIST_IDS.filter((kind) => kinds.has(kind)).map((kind) => findEntityItems(db, accountId, kind, 'tracked')),
  ]);
  return found.flat().map(track);
}

async function findEntityList(db: Db, accountId: string, kind: EntityListId): Promise<Item[]> {
  const { track } = await readTracking(db, accountId);
  return (await findEntityItems(db, accountId, kind, 'all')).map(track);
}

/**
 * By priority. Once it has `enough` open items, it gives only the notable ones of each further kind, which is all that
 * can still come before them.
 */
export async function findAllItems(db: Db, accountId: string, notable: Item[], enough = Infinity): Promise<Item[]> {
  const notableOf = groupBy(notable, ({ kind }) => kind);
  let items: Item[] = [];
  for (const kind of BY_PRIORITY) {
    const isShort = items.filter(({ dismissal }) => !dismissal).length < enough;
    items = items.concat(isShort && isEntityList(kind) ? await findEntityList(db, accountId, kind) : notableOf(kind));
  }
  return items;
}

export function isInList(item: Item, list: Exclude<ItemListId, 'all'>, userId: string): boolean {
  if (list === 'due') return item.due !== null;
  return list === 'mine' ? item.owner?.user_id === userId : item.kind === list;
}

/** Open and dismissed alike. */
export async function findItems(db: Db, accountId: string, list: ItemListId, userId: string): Promise<Item[]> {
  if (isEntityList(list)) return findEntityList(db, accountId, list);
  const notable = await findNotableItems(db, accountId);
  return list === 'all' ? findAllItems(db, accountId, notable) : notable.filter((item) => isInList(item, list, userId));
}
