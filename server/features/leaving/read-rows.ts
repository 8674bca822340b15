import { sql } from 'kysely';
import type { TableShape } from '#server/platform/database/catalogue';
import type { Db } from '#server/platform/database/schema';

export type Row = Record<string, unknown>;

/** Few, because one row may hold the whole text of a contract. */
const ROWS_PER_READ = 50;

/** In short reads: SQLite has one connection, which a cursor would keep from everyone for the whole download. */
export async function* readRows(db: Db, accountId: string, table: TableShape): AsyncGenerator<Row> {
  const key = sql.join(table.primaryKey.map((column) => sql.ref(column)));
  // Written as an expression, it cannot lead the planner off the key's index, into sorting anew for each read.
  const owner = sql`${sql.ref(table.name === 'accounts' ? 'id' : 'account_id')} || ''`;
  let rows: Row[] = [];
  do {
    const last = rows.at(-1);
    const onwards = last ? sql`and (${key}) > (${sql.join(table.primaryKey.map((column) => last[column]))})` : sql``;
    const read = sql<Row>`
      select * from ${sql.table(table.name)} where ${owner} = ${accountId} ${onwards}
      order by ${key} limit ${sql.lit(ROWS_PER_READ)}`;
    ({ rows } = await read.execute(db));
    yield* rows;
  } while (rows.length === ROWS_PER_READ);
}
