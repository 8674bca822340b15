export interface Paging {
  page?: number;
  recordsPerPage: number;
}

/** Without a page, everything. */
export function pageOf<Item>(items: Item[], { page, recordsPerPage }: Paging): Item[] {
  return page === undefined ? items : items.slice((page - 1) * recordsPerPage, page * recordsPerPage);
}

const BATCH = 500;

/** Keeps a statement under the databases' limits on parameters, and a large queue out of memory. */
export function* inBatches<Item>(items: Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += BATCH) yield items.slice(start, start + BATCH);
}
