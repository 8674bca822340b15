import type { RopaTexts } from '#contract/rules/ropa';
import type { Json } from '../json';

export interface RopaDraftTables {
  /** The last time that an entity's record was generated. */
  ropa_drafts: {
    account_id: string;
    record_id: string;
    /** Tells this run's job from an earlier one's. */
    run_id: string;
    status: 'processing' | 'done' | 'failed';
    requested_at: string;
    /** What the fields held when it was asked for. One that differs now has been edited meanwhile. */
    seen: Json<Partial<RopaTexts>>;
    notice: string | null;
    /** The analysis that the record's sources come from. It may have been deleted since. */
    analysis_id: string | null;
  };
}
