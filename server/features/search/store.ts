import type { DocumentText } from '#contract/document';
import type { NotSearched, SearchResult } from '#contract/search';
import type { Json } from '#server/platform/database/json';
import type { Db } from '#server/platform/database/schema';
import type { PagePart } from './text/cut-pages';

/** Nothing, if the DPA is not one to be searched, or the index holds that text already. */
export function findTextToIndex(
  db: Db,
  accountId: string,
  dpaId: string,
): Promise<{ text_id: string; document: Json<DocumentText> } | undefined> {
  const indexed = db.selectFrom('search_pages').where('account_id', '=', accountId).where('dpa_id', '=', dpaId);
  return db
    .selectFrom('dpas')
    .innerJoin('analyses', 'analyses.id', 'dpas.analysis_id')
    .innerJoin('readings', 'readings.file_id', 'analyses.text_id')
    .select(['analyses.text_id', 'readings.document'])
    .where('dpas.account_id', '=', accountId)
    .where('dpas.id', '=', dpaId)
    .where('dpas.entity_id', 'is not', null)
    .where('analyses.text_id', 'not in', indexed.select('search_pages.text_id').limit(1))
    .executeTakeFirst();
}

/** Of every account, oldest first. */
export function listUnindexedDpas(db: Db): Promise<{ id: string; account_id: string }[]> {
  return db
    .selectFrom('dpas')
    .select(['id', 'account_id'])
    .where('entity_id', 'is not', null)
    .where('analysis_id', 'is not', null)
    .where((eb) =>
      eb.not(
        eb.exists(
          eb
            .selectFrom('search_pages')
            .select('search_pages.id')
            .whereRef('search_pages.account_id', '=', 'dpas.account_id')
            .whereRef('search_pages.dpa_id', '=', 'dpas.id'),
        ),
      ),
    )
    .orderBy('created_at')
    .execute();
}

export async function countNotSearched(db: Db, accountId: string): Promise<NotSearched> {
  const { all, unread } = await db
    .selectFrom('dpas')
    .select(({ fn }) => [fn.countAll<number>().as('all'), fn.count<number>('entity_id').as('unread')])
    .where('account_id', '=', accountId)
    .where((eb) => eb('entity_id', 'is', null).or('analysis_id', 'is', null))
    .executeTakeFirstOrThrow();
  return { queued: all - unread, unread };
}

export function listPages(db: Db, accountId: string, dpaId: string): Promise<PagePart[]> {
  return db
    .selectFrom('search_pages')
    .select(['page', 'start', 'text'])
    .where('account_id', '=', accountId)
    .where('dpa_id', '=', dpaId)
    .orderBy('start')
    .execute();
}

export type FoundPage = Omit<SearchResult, 'snippet'> & { text: string };

/** In the order of `pageIds`. */
export async function describePages(db: Db, accountId: string, pageIds: number[]): Promise<FoundPage[]> {
  if (pageIds.length === 0) return [];
  const rows = await db
    .selectFrom('search_pages as pages')
    .innerJoin('dpas', 'dpas.id', 'pages.dpa_id')
    .innerJoin('entities', 'entities.id', 'dpas.entity_id')
    .innerJoin('files', 'files.id', 'dpas.file_id')
    .innerJoin('analyses', 'analyses.id', 'dpas.analysis_id')
    .select(['pages.id', 'pages.account_id', 'pages.dpa_id', 'pages.text_id', 'pages.page as page_no', 'pages.text'])
    .select(['entities.id as entity_id', 'entities.entity_name', 'entities.active', 'entities.active_dpa_id'])
    .select(['files.name as dpa_name', 'dpas.created_at as date_added', 'dpas.file_id'])
    .select(['analyses.start_page', 'analyses.end_page'])
    .where('pages.id', 'in', pageIds)
    .execute();
  // Asked for the account in SQL, a planner without statistics walks all its pages rather than look up fifty.
  return rows
    .filter(({ account_id }) => account_id === accountId)
    .sort((a, b) => pageIds.indexOf(a.id) - pageIds.indexOf(b.id))
    .map((row) => ({
      ...row,
      is_archived: !row.active,
      is_active_dpa: row.active_dpa_id === row.dpa_id,
      is_pasted_text: row.text_id !== row.file_id,
      is_outside_range: row.page_no < (row.start_page ?? 1) || row.page_no > (row.end_page ?? Infinity),
    }));
}
