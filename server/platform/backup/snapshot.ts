import { CompiledQuery, sql, type RawBuilder } from 'kysely';
import type { TableShape } from '../database/catalogue';
import type { DialectName } from '../database/dialects';
import { hasTable, liftTimeLimits } from '../database/migrate';
import type { Db, Tx } from '../database/schema';
import { QUEUE } from '../jobs/boss-names';
import type { Row } from './format';

/** Few, because one row may hold the whole text of a contract. */
const ROWS_PER_READ = 25;

/** Runs `read` on the database as it is at one instant, which holds up no writer. A transaction is taken as it is. */
export async function* inSnapshot<Item>(
  db: Db,
  dialect: DialectName,
  read: (snapshot: Db) => AsyncGenerator<Item, void>,
): AsyncGenerator<Item, void> {
  if (db.isTransaction) return yield* read(db);
  const snapshot = await db
    .startTransaction()
    .setIsolationLevel('repeatable read')
    .setAccessMode('read only')
    .execute();
  try {
    await liftTimeLimits(snapshot as Tx, dialect);
    yield* read(snapshot);
  } finally {
    await snapshot.rollback().execute();
  }
}

async function* throughCursor(snapshot: Db, query: RawBuilder<Row>): AsyncGenerator<Row, void> {
  await sql`declare backup no scroll cursor for ${query}`.execute(snapshot);
  for (;;) {
    const { rows } = await snapshot.executeQuery<Row>(CompiledQuery.raw(`fetch ${ROWS_PER_READ} from backup`));
    yield* rows;
    if (rows.length < ROWS_PER_READ) break;
  }
  await sql`close backup`.execute(snapshot);
}

export async function* rowsOf(
  snapshot: Db,
  dialect: DialectName,
  { name, columns }: Pick<TableShape, 'name' | 'columns'>,
): AsyncGenerator<Row, void> {
  const listed = sql.join(columns.map((column) => sql.ref(column)));
  if (dialect === 'postgres') return yield* throughCursor(snapshot, sql`select ${listed} from ${sql.table(name)}`);
  for (let after = 0; ;) {
    const { rows } = await sql<Row & { _place: number }>`
      select rowid as _place, ${listed} from ${sql.table(name)} where rowid > ${after}
      order by rowid limit ${sql.lit(ROWS_PER_READ)}`.execute(snapshot);
    for (const { _place: place, ...row } of rows) {
      after = place;
      yield row;
    }
    if (rows.length < ROWS_PER_READ) return;
  }
}

/** Those that are running count too, since a job may run twice. */
export async function* waitingJobs(snapshot: Db, dialect: DialectName): AsyncGenerator {
  if (dialect === 'sqlite') {
    for await (const { payload } of rowsOf(snapshot, dialect, { name: 'jobs', columns: ['payload'] }))
      yield JSON.parse(String(payload));
  } else if (await hasTable(snapshot, dialect, 'pgboss.job')) {
    const waiting = sql<Row>`select data from pgboss.job where name = ${sql.lit(QUEUE)} and state < 'completed' order by created_on`;
    for await (const { data } of throughCursor(snapshot, waiting)) yield data;
  }
}

export async function countAccounts(db: Db, dialect: DialectName): Promise<number> {
  if (!(await hasTable(db, dialect, 'accounts'))) return 0;
  return (await db.selectFrom('accounts').select('id').execute()).length;
}
