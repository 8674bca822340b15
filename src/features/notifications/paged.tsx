import type { ReactElement, ReactNode } from 'react';
import { useListParams } from '#src/lib/use-list-params';
import { PageLinks } from '#src/shared/list-pages';

export function usePage(): { page: number; recordsPerPage: number } {
  const { page, recordsPerPage } = useListParams(['name']);
  return { page, recordsPerPage };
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
