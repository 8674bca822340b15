import type { RopaRecord } from '#contract/ropa';
import type { ItemKind } from '#contract/rules/action-items';
import type { Tally } from '#server/features/notifications/answers/tally-notices';
import type { Db } from '#server/platform/database/schema';

/** Something that needs doing, as the records show it now. It closes by no longer being found. */
export interface Found {
  kind: ItemKind;
  /** Tells it from the others of its kind, and stays the same while it is open. */
  subjectId: string;
  /** The name of the record at fault. */
  title: string;
  detail?: string;
  /** The screen on which to fix it. */
  link: string;
  entityId?: string | null;
  /** Whose it is by the record itself, unless somebody else has been assigned. */
  ownerId?: string | null;
  /** A day or an instant that the law, a contract or the record itself sets. Nobody can put it off from the list. */
  deadline?: string | null;
  /** Owed without undue delay: `deadline` is when that began, and no limit that was missed. */
  dueNow?: boolean;
  /** When this changes, a dismissal ends. */
  cause?: string;
}

/** What is costly to read, and needed by the dashboard too. */
export interface Sources {
  register: RopaRecord[];
  notices: Tally[];
}

/** Runs for each view of the dashboard, so it asks for all its items at once. */
export type Finder = (db: Db, accountId: string, sources: Sources) => Found[] | Promise<Found[]>;
