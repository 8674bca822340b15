import type { BillingInfo } from '#contract/account';
import type { LinkPurpose } from '#contract/rules/password-links';
import type { Json } from '../json';

export interface UserTables {
  password_links: {
    token_hash: string;
    account_id: string;
    user_id: string;
    purpose: LinkPurpose;
    /** Null for a link that its user asked for. */
    issuer_id: string | null;
    created_at: string;
    expires_at: string;
  };
  billing: { account_id: string; details: Json<BillingInfo> };
}
