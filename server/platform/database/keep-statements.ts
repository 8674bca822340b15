import type { Database, Statement } from 'better-sqlite3';

const MOST_KEPT = 500;
/** A longer one lists hundreds of ids, and hardly comes again. */
const LONGEST_KEPT = 2000;

/** Kysely prepares every query afresh, which costs SQLite more than running a small one. */
export function keepStatements(database: Database): Database {
  const prepareAfresh = database.prepare.bind(database);
  const kept = new Map<string, Statement>();

  function prepare(sql: string): Statement {
    const statement = kept.get(sql) ?? prepareAfresh(sql);
    if (kept.size >= MOST_KEPT) kept.clear();
    if (sql.length <= LONGEST_KEPT) kept.set(sql, statement);
    return statement;
  }
  return Object.assign(database, { prepare });
}
