import { sql } from 'kysely';
import type { Db } from './schema';

/** Deleted text stays readable in three places of a SQLite database, and this rewrites each. */
export async function scrubSqlite(db: Db): Promise<void> {
  // A full-text index only notes a deletion, until its segments are merged.
  const indexes = await sql<{ name: string }>`select name from sqlite_schema where sql like '%using fts5%'`.execute(db);
  for (const { name } of indexes.rows)
    await sql`insert into ${sql.table(name)} (${sql.ref(name)}) values ('optimize')`.execute(db);

  // Free pages, and the unused parts of pages in use.
  await sql`vacuum`.execute(db);

  const checkpoint = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
  if (checkpoint.rows[0]?.busy) throw new Error('Another process is reading, so the write-ahead log was not emptied.');
}
