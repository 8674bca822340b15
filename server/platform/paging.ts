import { DEFAULT_RECORDS_PER_PAGE } from '#contract/rules/limits';

export interface Paging {
  page?: number;
  recordsPerPage?: number;
}

/** Without a page, everything. */
export function pageOf<Item>(items: Item[], { page, recordsPerPage = DEFAULT_RECORDS_PER_PAGE }: Paging): Item[] {
  return page === undefined ? items : items.slice((page - 1) * recordsPerPage, page * recordsPerPage);
}
