import { PostgresAdapter } from 'kysely';
import type { Db } from '../schema';
import { fts5Index } from './fts5';
import type { TextIndex } from './text-index';
import { tsvectorIndex } from './tsvector';

export function textIndexOf(db: Db): TextIndex {
  return db.getExecutor().adapter instanceof PostgresAdapter ? tsvectorIndex : fts5Index;
}
