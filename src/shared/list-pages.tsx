import { useEffect, type ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { DEFAULT_RECORDS_PER_PAGE } from '#contract/rules/limits';
import { isLeaving } from '#src/lib/is-leaving';
import { useListParams, type ListParams } from '#src/lib/use-list-params';
import { Pagination } from '#src/ui/pagination';

interface Props {
  params: ListParams;
  total: number;
  /** Whether the total is still that of another filter. */
  isStale: boolean;
}

/** The pages of a list whose page is in the address. */
export function ListPages({ params: { page, recordsPerPage, change }, total, isStale }: Props): ReactElement {
  const { pathname } = useLocation();
  // Emptying the last page, or an old link, can leave the address beyond the end.
  const lastPage = isStale ? page : Math.max(1, Math.ceil(total / recordsPerPage));
  useEffect(() => {
    if (page > lastPage && !isLeaving(pathname)) change({ page: lastPage }, { replace: true });
  }, [page, lastPage, change, pathname]);
  return (
    <Pagination
      page={page}
      total={total}
      pageSize={recordsPerPage}
      onChange={(next) => change({ page: next })}
      onPageSizeChange={(size) => change({ recordsPerPage: size })}
    />
  );
}

/** The same, shown only where there is more than one page's worth. */
export function PageLinks({ total, isStale = false }: { total: number; isStale?: boolean }): ReactElement | null {
  const params = useListParams();
  const isShort = params.page === 1 && total <= Math.min(params.recordsPerPage, DEFAULT_RECORDS_PER_PAGE);
  return isShort ? null : <ListPages params={params} total={total} isStale={isStale} />;
}
