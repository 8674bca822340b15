import { sql } from 'kysely';
import type { Db } from '../schema';
import type { Phrase, TermQuery, TextIndex } from './text-index';

/**
 * Each term starts with 48 random bits of its account's id. A search so reads only its own account's entries, and how
 * often another account uses a word has no bearing on the ranking.
 */
function spell(accountId: string, terms: string[]): string {
  const prefix = accountId.replaceAll('-', '').slice(0, 12);
  return prefix + terms.join(` ${prefix}`);
}

/** BM25 takes no account of nearness, so pages that have the words in order form a tier above the rest. */
function expressionsOf(accountId: string, { wanted, excluded, inOrder }: TermQuery): { all: string; tiers: string[] } {
  const anyOf = (phrases: Phrase[]): string =>
    `(${phrases.map((phrase) => `"${spell(accountId, phrase)}"`).join(' OR ')})`;
  const without = excluded.length > 0 ? ` NOT ${anyOf(excluded)}` : '';
  const all = `(${wanted.map(anyOf).join(' AND ')})${without}`;
  return { all, tiers: inOrder ? [anyOf([inOrder]) + without, `${all} NOT ${anyOf([inOrder])}`] : [all] };
}

async function count(db: Db, expression: string): Promise<number> {
  const { rows } = await sql<{ total: number }>`
    select count(*) as total from search_index where search_index match ${expression}`.execute(db);
  return rows[0]?.total ?? 0;
}

export const fts5Index: TextIndex = {
  async add(tx, accountId, pages) {
    const rows = pages.map(({ id, terms }) => sql`(${id}, ${spell(accountId, terms)})`);
    await sql`insert into search_index (rowid, terms) values ${sql.join(rows)}`.execute(tx);
  },

  async find(db, accountId, query, { limit, offset }) {
    const { all, tiers } = expressionsOf(accountId, query);
    const pageIds: number[] = [];
    let skip = offset;
    for (const tier of tiers) {
      const { rows } = await sql<{ id: number }>`
        select rowid as id from search_index where search_index match ${tier}
        order by bm25(search_index), rowid desc limit ${limit - pageIds.length} offset ${skip}`.execute(db);
      pageIds.push(...rows.map(({ id }) => id));
      if (pageIds.length === limit) break;
      skip = rows.length > 0 || skip === 0 ? 0 : skip - (await count(db, tier));
    }
    return { pageIds, total: await count(db, all) };
  },
};
