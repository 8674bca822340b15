import { DEFAULT_RECORDS_PER_PAGE as PAGE_SIZE, SEARCH_BATCH_SIZE } from '#contract/rules/limits';
import type { NotSearched, SearchBatch, SearchResult } from '#contract/search';

/** A link to page 1,000 would otherwise wait for 300 batches, so one past this many loads only its own. */
const MOST_BATCHES_FOR_A_LINK = 20;

export interface Place {
  txt: string;
  /** On screen, from 1. */
  page: number;
}

export interface SearchContext extends Place {
  /** By the server's page number. */
  batches: Record<number, SearchResult[]>;
  /** Null until the first batch has come. */
  total: number | null;
  notSearched: NotSearched | null;
  hasTurnedPage: boolean;
}

const batchOf = (index: number): number => Math.floor(index / SEARCH_BATCH_SIZE) + 1;
const clamp = (page: number, total: number | null): number =>
  total === null ? page : Math.max(1, Math.min(page, Math.ceil(total / PAGE_SIZE)));

export function startAt({ txt, page }: Place): SearchContext {
  return { txt: txt.trim(), page, batches: {}, total: null, notSearched: null, hasTurnedPage: false };
}

export function turnTo(context: SearchContext, page: number): SearchContext {
  return { ...context, page: clamp(page, context.total), hasTurnedPage: true };
}

export function receive(context: SearchContext, batch: SearchBatch & { number: number }): SearchContext {
  const total = batch.total_results_found;
  const batches = { ...context.batches, [batch.number]: batch.search_results };
  return { ...context, batches, total, page: clamp(context.page, total), notSearched: batch.not_searched };
}

/** The next batch without which the page is not shown. A link loads every batch up to its page. */
export function lackingBatch({ page, total, batches, hasTurnedPage }: SearchContext): number | undefined {
  if (total === null) return 1;
  const last = batchOf(Math.min(page * PAGE_SIZE, total) - 1);
  const first = hasTurnedPage || last > MOST_BATCHES_FOR_A_LINK ? batchOf((page - 1) * PAGE_SIZE) : 1;
  for (let batch = first; batch <= last; batch++) if (!batches[batch]) return batch;
  return undefined;
}

/** The batch to fetch unseen, once the next page would reach the end of what is loaded. */
export function batchAhead({ page, total, batches, hasTurnedPage }: SearchContext): number | undefined {
  if (!hasTurnedPage || !total) return undefined;
  const batch = batchOf(Math.min((page + 1) * PAGE_SIZE, total - 1));
  return batches[batch] ? undefined : batch;
}

export function resultsOnPage({ page, batches }: SearchContext): SearchResult[] {
  return Array.from({ length: PAGE_SIZE }, (_, row) => (page - 1) * PAGE_SIZE + row).flatMap(
    (index) => batches[batchOf(index)]?.[index % SEARCH_BATCH_SIZE] ?? [],
  );
}
