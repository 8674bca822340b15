import type { FieldSources, RopaFields } from '#contract/ropa';
import type { Law, Regime } from '#contract/rules/transfers';
import type { Decision, TransferFields } from '#contract/transfers';
import type { BlockDocument } from '../../documents/blocks';
import type { Json } from '../json';
import type { AccountRecord, Bit } from './columns';

type Switch = 'uk_addendum' | 'uk_extension';

export type NamedTransfer = Pick<TransferFields, 'destination' | 'tool' | 'fallback' | Switch>;

export interface RopaTables {
  /** A record with an entity is one side of that entity's ROPA, and its `user_role` is the side: never Both. */
  ropa_records: AccountRecord &
    RopaFields & {
      entity_id: string | null;
      /** What the texts of `countries` and `safeguards` say, read whenever either is saved. */
      named_transfers: Json<NamedTransfer[]>;
      sources: Json<FieldSources>;
      confirmed_by: string | null;
      confirmed_at: string | null;
    };
  ropa_links: { account_id: string; record_id: string; entity_id: string };
  ropa_transfers: AccountRecord &
    Omit<TransferFields, Switch> &
    Record<Switch, Bit> & { record_id: string; position: number };
  /** Only for a list that the account has changed or checked. */
  adequacy_lists: { account_id: string; law: Law; as_of: string; decisions: Json<Decision[]> };
  transfer_regimes: { account_id: string; regime: Regime };
  ropa_snapshots: AccountRecord & {
    created_by: string;
    records: number;
    gaps: number;
    xlsx_file_id: string;
    name: string;
    /** What the PDF says. It is laid out when first asked for, and then kept. */
    document: Json<BlockDocument>;
    pdf_file_id: string | null;
  };
}
