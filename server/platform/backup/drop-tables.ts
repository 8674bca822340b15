import { sql } from 'kysely';
import type { DialectName } from '../database/dialects';
import { hasTable, LEDGER } from '../database/migrate';
import type { Tx } from '../database/schema';
import { BOSS_TABLES, QUEUE } from '../jobs/boss-names';
import { tablesAfter } from './own-tables';

/** With the functions of their triggers. Without `cascade`, so that a view of somebody else's stops it. */
async function dropFromPostgres(tx: Tx, names: string[]): Promise<void> {
  const { rows } = await sql<{ name: string }>`
    select distinct tgfoid::regprocedure::text as name from pg_trigger
    where not tgisinternal and tgrelid = any (${names}::regclass[])`.execute(tx);
  await sql`drop table ${sql.join(names.map((name) => sql.table(name)))}`.execute(tx);
  for (const { name } of rows) await sql`drop function ${sql.raw(name)}`.execute(tx);

  for (const table of BOSS_TABLES)
    if (await hasTable(tx, 'postgres', table))
      await sql`delete from ${sql.table(table)} where name = ${QUEUE}`.execute(tx);
}

/** Takes the database from this level back to before the first migration. */
export async function dropTables(tx: Tx, dialect: DialectName, level: string[]): Promise<void> {
  if (level.length === 0) return;
  const names = [LEDGER, ...(await tablesAfter(level)).map(({ name }) => name)];
  if (dialect === 'postgres') return dropFromPostgres(tx, names);
  // The youngest first, so that no deletion cascades into the history, whose triggers would refuse it.
  await sql`pragma defer_foreign_keys = on`.execute(tx);
  for (const name of names.toReversed()) await sql`drop table ${sql.table(name)}`.execute(tx);
}
