import type { Generated } from 'kysely';

/** `search_index`, which differs between the databases, is known to `full-text.ts` alone. */
export interface SearchTables {
  /** A page of the text that a DPA shows, or a part of a very long one. */
  search_pages: {
    id: Generated<number>;
    account_id: string;
    dpa_id: string;
    text_id: string;
    page: number;
    /** Where `text` starts in the whole document's. */
    start: number;
    text: string;
  };
}
