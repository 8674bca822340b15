import type { Db, Tx } from '../schema';

/** Terms that must follow each other. A term is made of lower-case letters and digits, so no database misreads it. */
export type Phrase = string[];

export interface TermQuery {
  /** A page must hold one phrase of each group. There is at least one group. */
  wanted: Phrase[][];
  excluded: Phrase[];
  /** The wanted words just as they were typed. It is not demanded, but ranks a page higher. */
  inOrder?: Phrase;
}

interface Ranking {
  /** Of `search_pages`, best first, and the newest first among equals. */
  pageIds: number[];
  total: number;
}

/** A database's own index over terms that are folded and stemmed already. A row goes when its page does. */
export interface TextIndex {
  add(tx: Tx, accountId: string, pages: { id: number; terms: string[] }[]): Promise<void>;
  find(db: Db, accountId: string, query: TermQuery, window: { limit: number; offset: number }): Promise<Ranking>;
}
