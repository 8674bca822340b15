import { randomUUID } from 'node:crypto';
import Sqlite from 'better-sqlite3';
import { Kysely, PostgresDialect, SqliteDialect } from 'kysely';
import pg from 'pg';
import { withServer } from './server.mjs';

const POSTGRES = process.env.TEST_DATABASE_URL;

async function runWith(dialect, work) {
  const db = new Kysely({ dialect });
  try {
    return await work(db);
  } finally {
    await db.destroy();
  }
}

/**
 * As `withServer`, but on a new PostgreSQL database where TEST_DATABASE_URL names a server. `work` also gets `db`, a
 * connection of its own, and `isPostgres`.
 */
export async function withServerAndDatabase(work) {
  if (!POSTGRES) {
    return withServer((server) =>
      runWith(new SqliteDialect({ database: new Sqlite(server.databaseFile) }), (db) => work({ ...server, db })),
    );
  }
  const name = `proviso_bench_${randomUUID().replaceAll('-', '')}`;
  const DATABASE_URL = Object.assign(new URL(POSTGRES), { pathname: name }).href;
  const admin = new pg.Client({ connectionString: POSTGRES });
  await admin.connect();
  await admin.query(`create database ${name}`);
  try {
    const dialect = new PostgresDialect({ pool: new pg.Pool({ connectionString: DATABASE_URL }) });
    return await withServer((server) => runWith(dialect, (db) => work({ ...server, db, isPostgres: true })), {
      DATABASE_URL,
    });
  } finally {
    await admin.query(`drop database ${name} with (force)`);
    await admin.end();
  }
}
