import type { Migration } from 'kysely';
import type { DialectName } from '../dialects';
import { migration } from './ddl';

const countOf = (letter: string): string => `(length(clause_key) - length(replace(clause_key, '${letter}', '')))`;

/** SQLite has no "nulls last" in an index, and needs none: read backwards, it gives the nulls last. */
const ORDER: Record<DialectName, string> = { sqlite: ', id', postgres: ' desc nulls last, id desc' };

/** Serves the entity list only while its expression is the same as `SHORTFALL`. */
export function weakestFirst(dialect: DialectName): Migration {
  const shortfall = `(2 * ${countOf('x')} + ${countOf('p')})`;
  return migration([
    `create index entities_by_shortfall on entities (account_id, active, ${shortfall}${ORDER[dialect]})`,
  ]);
}
