import type { ReactElement, ReactNode } from 'react';
import { useListParams } from '#src/lib/use-list-params';
import { TextFilter } from '#src/ui/filters';
import { Card, Muted } from '#src/ui/layout';
import { Pagination } from '#src/ui/pagination';

const PAGE_SIZE = 50;
/** Fewer than this are taken in at a glance. */
const FILTER_FROM = 8;

export function useCustomerPage(): { txt: string; page: number; recordsPerPage: number } {
  const { txt, page } = useListParams(['urgency']);
  return { txt, page, recordsPerPage: PAGE_SIZE };
}

/** A table of customers between its name filter and its page links. `total` is of those that match. */
export function CustomerPages({ total, children }: { total: number; children: ReactNode }): ReactElement {
  const { txt, page, change } = useListParams(['urgency']);
  return (
    <>
      {(txt !== '' || total >= FILTER_FROM) && <TextFilter value={txt} onChange={(text) => change({ txt: text })} />}
      {total > 0 ? (
        children
      ) : (
        <Card $padded>
          <Muted>No customer here has this name.</Muted>
        </Card>
      )}
      {(total > PAGE_SIZE || page > 1) && (
        <Pagination page={page} total={total} pageSize={PAGE_SIZE} onChange={(next) => change({ page: next })} />
      )}
    </>
  );
}
