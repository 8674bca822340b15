import type { AccountRecord } from './columns';

export interface ApiTokenTables {
  api_tokens: AccountRecord & {
    user_id: string;
    name: string;
    token_hash: string;
    /** For telling tokens apart. */
    last_characters: string;
    expires_at: string | null;
    last_used_at: string | null;
  };
}
