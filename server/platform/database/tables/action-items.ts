import type { ItemKind } from '#contract/rules/action-items';

export interface ActionItemTables {
  /** What people have said about an item. The item itself is found by a query, and may be long gone. */
  action_items: {
    account_id: string;
    kind: ItemKind;
    subject_id: string;
    owner_id: string | null;
    due_date: string | null;
    /** The dismissal holds for as long as the item has this cause. */
    dismissed_cause: string | null;
    dismissed_at: string | null;
    dismissed_by: string | null;
    dismiss_reason: string | null;
  };
}
