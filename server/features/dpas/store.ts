import type { Selectable, SelectQueryBuilder } from 'kysely';
import type { DocumentText, PageRange, WordBox } from '#contract/document';
import type { DpaPages } from '#contract/dpas';
import type { Findings } from '#contract/findings';
import { fromJson, type Json } from '#server/platform/database/json';
import type { Db, FindingsSummary, Tables } from '#server/platform/database/schema';
import { found } from '#server/platform/errors';

export type DpaRow = Selectable<Tables['dpas']> & {
  file_name: string;
  file_size: number;
  page_count: number | null;
  summary: Json<FindingsSummary> | null;
};

export function selectDpas(db: Db, accountId: string): SelectQueryBuilder<Tables, 'dpas', DpaRow> {
  return db
    .selectFrom('dpas')
    .selectAll('dpas')
    .select(({ selectFrom }) => {
      const file = selectFrom('files').whereRef('files.id', '=', 'dpas.file_id');
      return [
        file.select('name').$asScalar().$notNull().as('file_name'),
        file.select('size').$asScalar().$notNull().as('file_size'),
        selectFrom('readings').whereRef('readings.file_id', '=', 'dpas.file_id').select('page_count').as('page_count'),
        selectFrom('analyses').whereRef('analyses.id', '=', 'dpas.analysis_id').select('summary').as('summary'),
      ];
    })
    .where('dpas.account_id', '=', accountId);
}

export function findDpa(db: Db, accountId: string, dpaId: string): Promise<DpaRow | undefined> {
  return selectDpas(db, accountId).where('dpas.id', '=', dpaId).executeTakeFirst();
}

export async function getDpa(db: Db, accountId: string, dpaId: string): Promise<DpaRow> {
  return found(await findDpa(db, accountId, dpaId), 'DPA');
}

export function listDpas(db: Db, accountId: string, entityId: string): Promise<DpaRow[]> {
  return selectDpas(db, accountId).where('entity_id', '=', entityId).orderBy('created_at', 'desc').execute();
}

export function rangeOf({ start_page, end_page }: Pick<DpaRow, 'start_page' | 'end_page'>): PageRange | null {
  return start_page === null || end_page === null ? null : { start_page, end_page };
}

export function pagesOf({ start_page, end_page, page_count }: DpaRow): DpaPages {
  return { use_all_pages: start_page === null, start_page, end_page, page_count };
}

export async function findDocument(db: Db, dpa: DpaRow): Promise<DocumentText | undefined> {
  const row = await db.selectFrom('readings').select('document').where('file_id', '=', dpa.file_id).executeTakeFirst();
  return row && fromJson(row.document);
}

export async function pageWords(db: Db, dpa: DpaRow, page: number): Promise<WordBox[]> {
  const row = await db
    .selectFrom('page_words')
    .select('words')
    .where('file_id', '=', dpa.file_id)
    .where('page', '=', page)
    .executeTakeFirst();
  return row ? fromJson(row.words) : [];
}

export async function latestAnalysis(
  db: Db,
  dpa: DpaRow,
): Promise<{ findings: Findings; created_at: string } | undefined> {
  const row = await db
    .selectFrom('analyses')
    .select(['findings', 'created_at'])
    .where('id', '=', dpa.analysis_id)
    .executeTakeFirst();
  return row && { findings: fromJson(row.findings), created_at: row.created_at };
}
