import { sql } from 'kysely';
import type { Phrase, TermQuery, TextIndex } from './text-index';

/**
 * Each term starts with 48 random bits of its account's id. A search so reads only its own account's entries, and how
 * often another account uses a word has no bearing on the ranking.
 */
function spell(accountId: string, terms: string[]): string {
  const prefix = accountId.replaceAll('-', '').slice(0, 12);
  return prefix + terms.join(` ${prefix}`);
}

function expressionOf(accountId: string, { wanted, excluded, inOrder }: TermQuery): string {
  const anyOf = (phrases: Phrase[]): string =>
    `(${phrases.map((phrase) => `"${spell(accountId, phrase)}"`).join(' OR ')})`;
  const all = wanted.map(anyOf).join(' AND ');
  // A page with the words in order has them all anyway, so this adds to its score and to nothing else.
  const scored = inOrder ? `${all} OR ${anyOf([inOrder])}` : all;
  return excluded.length > 0 ? `(${scored}) NOT ${anyOf(excluded)}` : scored;
}

export const fts5Index: TextIndex = {
  async add(tx, accountId, pages) {
    const rows = pages.map(({ id, terms }) => sql`(${id}, ${spell(accountId, terms)})`);
    await sql`insert into search_index (rowid, terms) values ${sql.join(rows)}`.execute(tx);
  },

  async find(db, accountId, query, { limit, offset }) {
    const matching = (terms: TermQuery): unknown =>
      sql`from search_index where search_index match ${expressionOf(accountId, terms)}`;
    const best = await sql<{ id: number }>`
      select rowid as id ${matching(query)}
      order by bm25(search_index), rowid desc limit ${limit} offset ${offset}`.execute(db);
    const counted = await sql<{ total: number }>`
      select count(*) as total ${matching({ ...query, inOrder: undefined })}`.execute(db);
    return { pageIds: best.rows.map(({ id }) => id), total: counted.rows[0]?.total ?? 0 };
  },
};
