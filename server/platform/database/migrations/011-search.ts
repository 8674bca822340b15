import type { Migration } from 'kysely';
import type { DialectName } from '../dialects';
import { ACCOUNT, link, migration, TYPES } from './ddl';

const INDEX: Record<DialectName, string[]> = {
  sqlite: [
    `create virtual table search_index using fts5 (terms, tokenize = ascii, content = '', contentless_delete = 1)`,
    `create trigger search_page_deleted after delete on search_pages
       begin delete from search_index where rowid = old.id; end`,
  ],
  postgres: [
    // Ranking reads every matching row, which is several times slower once rows are compressed or stored apart.
    `create table search_index (
       page_id bigint primary key references search_pages (id) on delete cascade, ${ACCOUNT}, terms tsvector not null)
       with (toast_tuple_target = 8160)`,
    'create index search_index_by_account on search_index (account_id)',
    'create index search_index_by_term on search_index using gin (terms)',
  ],
};

/** The server fills the index when it starts, so a migration that changes the terms need only empty `search_pages`. */
export function search(dialect: DialectName): Migration {
  return migration([
    `create table search_pages (
       id ${TYPES[dialect].serial}, ${ACCOUNT}, dpa_id text not null, text_id text not null,
       page integer not null, start integer not null, text text not null,
       ${link('dpa_id', 'dpas')})`,
    'create index search_pages_by_dpa on search_pages (account_id, dpa_id, start)',
    `create index dpas_not_searched on dpas (account_id, entity_id, analysis_id)
       where entity_id is null or analysis_id is null`,
    ...INDEX[dialect],
  ]);
}
