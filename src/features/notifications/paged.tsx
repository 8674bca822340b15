import type { ReactElement, ReactNode } from 'react';
import { DEFAULT_RECORDS_PER_PAGE } from '#contract/rules/limits';
import { useListParams } from '#src/lib/use-list-params';
import { ListPages } from '#src/shared/list-pages';

export function usePage(): { page: number; recordsPerPage: number } {
  const { page, recordsPerPage } = useListParams(['name']);
  return { page, recordsPerPage };
}

/** Shown only where there is more than one page's worth. */
export function PageLinks({ total }: { total: number }): ReactElement | null {
  const params = useListParams(['name']);
  const isShort = params.page === 1 && total <= Math.min(params.recordsPerPage, DEFAULT_RECORDS_PER_PAGE);
  return isShort ? null : <ListPages params={params} total={total} isStale={false} />;
}

/** For a list that the server gives whole. */
export function Paged<Item>({
  items,
  children,
}: {
  items: Item[];
  children: (page: Item[]) => ReactNode;
}): ReactElement {
  const { page, recordsPerPage } = usePage();
  return (
    <>
      {children(items.slice((page - 1) * recordsPerPage, page * recordsPerPage))}
      <PageLinks total={items.length} />
    </>
  );
}
