import { sql } from 'kysely';
import type { DialectName } from './dialects';
import type { Db } from './schema';

export interface TableShape {
  name: string;
  columns: string[];
  /** In the order of its index. */
  primaryKey: string[];
}

interface Column {
  table_name: string;
  column_name: string;
  /** From 1; 0 outside the primary key. */
  key_place: number;
}

const COLUMNS = {
  sqlite: sql<Column>`
    select t.name as table_name, c.name as column_name, c.pk as key_place
    from sqlite_schema t, pragma_table_info(t.name) c where t.type = 'table' order by t.name, c.cid`,
  postgres: sql<Column>`
    select t.relname as table_name, c.attname as column_name,
      coalesce(array_position(k.conkey, c.attnum), 0) as key_place
    from pg_class t
      join pg_attribute c on c.attrelid = t.oid and c.attnum > 0 and not c.attisdropped
      left join pg_constraint k on k.conrelid = t.oid and k.contype = 'p'
    where t.relkind = 'r' and t.relnamespace = current_schema()::regnamespace order by t.relname, c.attnum`,
};

/** The tables as the database has them, whichever migration made them. */
export async function readTables(db: Db, dialect: DialectName): Promise<TableShape[]> {
  const tables = new Map<string, TableShape>();
  for (const { table_name: name, column_name, key_place } of (await COLUMNS[dialect].execute(db)).rows) {
    const table = tables.get(name) ?? { name, columns: [], primaryKey: [] };
    table.columns.push(column_name);
    if (key_place > 0) table.primaryKey[key_place - 1] = column_name;
    tables.set(name, table);
  }
  return [...tables.values()];
}
