import Sqlite from 'better-sqlite3';

/** Fills a running server's database with altered copies of its rows, which saves minutes over making them by the API. */
export function copyRows(databaseFile, copy) {
  const database = new Sqlite(databaseFile);
  function table(name) {
    const rows = database.prepare(`select * from ${name}`).all();
    const values = Object.keys(rows[0]).map((column) => `@${column}`);
    const insert = database.prepare(`insert into ${name} values (${values.join()})`);
    return { rows, add: (row) => insert.run(row) };
  }
  database.transaction(() => copy(table)).immediate();
  database.close();
}
