import { sql, type Migration } from 'kysely';
import type { DialectName } from '../dialects';

/** The few column types that the dialects spell differently. */
export const TYPES = {
  sqlite: { serial: 'integer primary key autoincrement', sortKey: 'text' },
  postgres: { serial: 'bigint generated always as identity primary key', sortKey: 'text collate "C"' },
} satisfies Record<DialectName, Record<string, string>>;

export const ACCOUNT = 'account_id text not null references accounts (id) on delete cascade';

/** Other tables refer to `(account_id, id)`, so the database itself keeps every link inside one account. */
export const ACCOUNT_RECORD = `id text primary key, ${ACCOUNT}, created_at text not null`;

export function link(column: string, table: string, onDelete: 'cascade' | 'no action' = 'cascade'): string {
  return `foreign key (account_id, ${column}) references ${table} (account_id, id) on delete ${onDelete}`;
}

export function migration(statements: string[]): Migration {
  return {
    async up(db) {
      for (const statement of statements) await sql.raw(statement).execute(db);
    },
  };
}
