import type { Selectable, SelectQueryBuilder } from 'kysely';
import type { DocumentText, PageRange, WordBox, DpaPages } from '#contract/document';
import type { Findings } from '#contract/findings';
import type { Run } from '#contract/runs';
import { fromJson } from '#server/platform/database/json';
import type { Db, Tables } from '#server/platform/database/schema';
import { found } from '#server/platform/errors';

export type DpaRow = Selectable<Tables['dpas']> & {
  file_name: string;
  file_size: number;
  page_count: number | null;
};

export type AnalysisRow = Omit<Selectable<Tables['analyses']>, 'findings'> & { findings: Findings };

export function selectDpas(db: Db, accountId: string): SelectQueryBuilder<Tables, 'dpas', DpaRow> {
  return db
    .selectFrom('dpas')
    .selectAll('dpas')
    .select((outer) => {
      const file = outer.selectFrom('files').whereRef('files.id', '=', 'dpas.file_id');
      return [
        file.select('name').$asScalar().$notNull().as('file_name'),
        file.select('size').$asScalar().$notNull().as('file_size'),
        outer
          .selectFrom('readings')
          .whereRef('readings.file_id', '=', 'dpas.file_id')
          .select('page_count')
          .as('page_count'),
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

export async function findDocument(db: Db, dpa: DpaRow, textId: string): Promise<DocumentText | undefined> {
  const row = await db
    .selectFrom('readings')
    .select('document')
    .where('account_id', '=', dpa.account_id)
    .where('file_id', '=', textId)
    .executeTakeFirst();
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

export async function findAnalysis(
  db: Db,
  accountId: string,
  analysisId: string | null,
): Promise<AnalysisRow | undefined> {
  const row = await db
    .selectFrom('analyses')
    .selectAll()
    .where('account_id', '=', accountId)
    .where('id', '=', analysisId)
    .executeTakeFirst();
  return row && { ...row, findings: fromJson(row.findings) };
}

export async function listRuns(db: Db, accountId: string, entityId: string): Promise<Run[]> {
  const rows = await db
    .selectFrom('analyses')
    .innerJoin('dpas', 'dpas.id', 'analyses.dpa_id')
    .innerJoin('files', 'files.id', 'dpas.file_id')
    .select(['analyses.id as analysis_id', 'analyses.created_at as analysed_at', 'files.name as dpa_file_name'])
    .select(['dpa_id', 'file_id', 'analyses.text_id', 'analyses.start_page', 'analyses.end_page'])
    .where('dpas.account_id', '=', accountId)
    .where('dpas.entity_id', '=', entityId)
    .orderBy('analyses.created_at', 'desc')
    .execute();
  return rows.map(({ file_id, text_id, ...run }) => ({ ...run, specified_dpa_text: text_id !== file_id }));
}
