import { sql } from 'kysely';
import type { Phrase, TextIndex } from './text-index';

/** Written out, because `to_tsvector` would cut and fold the terms again by the server's locale. */
function vectorOf(terms: string[]): string {
  const positions = new Map<string, string>();
  for (const [index, term] of terms.entries()) {
    const earlier = positions.get(term);
    positions.set(term, earlier ? `${earlier},${index + 1}` : `'${term}':${index + 1}`);
  }
  return [...positions.values()].join(' ');
}

const anyOf = (phrases: Phrase[]): string =>
  `(${phrases.map((phrase) => phrase.map((term) => `'${term}'`).join(' <-> ')).join(' | ')})`;

export const tsvectorIndex: TextIndex = {
  async add(tx, accountId, pages) {
    const rows = pages.map(({ id, terms }) => sql`(${id}, ${accountId}, ${vectorOf(terms)}::tsvector)`);
    await sql`insert into search_index (page_id, account_id, terms) values ${sql.join(rows)}`.execute(tx);
  },

  /** `ts_rank` favours words that stand close together by itself, and looks at nothing but the page. */
  async find(db, accountId, { wanted, excluded }, { limit, offset }) {
    const all = wanted.map(anyOf).join(' & ');
    const demanded = excluded.length > 0 ? `${all} & !${anyOf(excluded)}` : all;
    const { rows } = await sql<{ ids: string[]; total: number }>`
      with matches as materialized (
        select page_id, ts_rank(terms, ${all}::tsquery) as score from search_index
        where account_id = ${accountId} and terms @@ ${demanded}::tsquery)
      select (select count(*) from matches) as total,
        array(select page_id from matches order by score desc, page_id desc limit ${limit} offset ${offset}) as ids
    `.execute(db);
    return { pageIds: rows[0]?.ids.map(Number) ?? [], total: rows[0]?.total ?? 0 };
  },
};
