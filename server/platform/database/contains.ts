import { sql, type RawBuilder } from 'kysely';

/** Whether a column holds this text, in which % and _ are characters like any other. */
export function contains(column: string, text: string): RawBuilder<boolean> {
  return sql<boolean>`${sql.ref(column)} like ${`%${text.replace(/[!%_]/g, '!$&')}%`} escape '!'`;
}
