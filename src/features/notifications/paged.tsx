import { useEffect, type ReactElement, type ReactNode } from 'react';
import { useListParams } from '#src/lib/use-list-params';
import { Pagination } from '#src/ui/pagination';

export function usePage(): { page: number; recordsPerPage: number } {
  const { page, recordsPerPage } = useListParams(['name']);
  return { page, recordsPerPage };
}

/** These lists shrink while they are shown, so a page past the end gives way to the last. */
export function PageLinks({ total }: { total: number }): ReactElement | null {
  const { page, recordsPerPage, change } = useListParams(['name']);
  const last = Math.max(1, Math.ceil(total / recordsPerPage));
  useEffect(() => {
    if (page > last) change({ page: last });
  }, [page, last, change]);
  if (total <= recordsPerPage) return null;
  return <Pagination page={page} total={total} pageSize={recordsPerPage} onChange={(next) => change({ page: next })} />;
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
