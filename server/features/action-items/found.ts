import type { RopaRecord } from '#contract/ropa';
import type { ItemKind } from '#contract/rules/action-items';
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
  /** A day or an instant that the law, a contract or the record itself sets. Nobody can put it off from the list. */
  deadline?: string | null;
  /** Owed without undue delay: `deadline` is when that began, and no limit that was missed. */
  dueNow?: boolean;
  /** When this changes, a dismissal ends. */
  cause?: string;
}

/** Runs for each view of the dashboard, so it asks for all its items at once. `register` is given if already read. */
export type Finder = (db: Db, accountId: string, register?: RopaRecord[]) => Promise<Found[]>;
