import { sql } from 'kysely';
import type { Db } from './schema';

/** Deleted text stays readable in free pages, in the unused parts of other pages, and in the write-ahead log. */
export async function scrubSqlite(db: Db): Promise<void> {
  await sql`vacuum`.execute(db);
  const checkpoint = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
  if (checkpoint.rows[0]?.busy) throw new Error('Another process is reading, so the write-ahead log was not emptied.');
}
