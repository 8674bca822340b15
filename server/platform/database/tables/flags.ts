import type { Flag } from '#contract/flags';
import type { ClearReason, FlagLevel, FlagListId } from '#contract/rules/flags';
import type { Json } from '../json';
import type { AccountRecord, Bit } from './columns';

export interface FlagTables {
  flag_settings: { account_id: string; name: 'clauses' | 'info' | 'order'; use_default: Bit; custom: Json<unknown> };
  flags: AccountRecord &
    Pick<Flag, 'flag_type' | 'item' | 'basis' | 'title' | 'detail'> & {
      entity_id: string;
      list_id: FlagListId;
      /** Null while nothing raises it. The row stays, so that its clearing holds if the same cause comes back. */
      level: FlagLevel | null;
      /** What the contract says on the point. When this changes, a clearing ends. */
      cause: string;
      cleared_at: string | null;
      cleared_by: string | null;
      clear_reason: ClearReason | null;
      clear_note: string | null;
      accepted_until: string | null;
    };
}
