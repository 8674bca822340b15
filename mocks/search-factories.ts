import { SEARCH_BATCH_SIZE } from '#contract/rules/limits';
import type { SearchBatch, SearchResult } from '#contract/search';

function aSearchResult(word: string, number: number): SearchResult {
  return {
    entity_id: `entity-${number}`,
    entity_name: 'Example Hosting',
    dpa_id: `dpa-${number}`,
    dpa_name: `${word}-${number}.pdf`,
    snippet: `An &lt;early&gt; <mark>${word}</mark>`,
    page_no: 7,
    date_added: new Date(2025, 2, 5, 12).toISOString(),
    is_archived: false,
    is_active_dpa: true,
    is_pasted_text: false,
    is_outside_range: false,
  };
}

/** One batch of `total` results, which are numbered from 1. */
export function aSearchBatch(word: string, batch: number, total: number): SearchBatch {
  const all = Array.from({ length: total }, (_, index) => aSearchResult(word, index + 1));
  return {
    search_results: all.slice((batch - 1) * SEARCH_BATCH_SIZE, batch * SEARCH_BATCH_SIZE),
    total_results_found: total,
    not_searched: { queued: 0, unread: 0 },
  };
}
