/** SQLite has no booleans, so both databases store 0 or 1. */
export type Bit = number;

export interface AccountRecord {
  id: string;
  account_id: string;
  created_at: string;
}
