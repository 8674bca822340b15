import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { positiveInteger } from '#src/lib/use-list-params';
import { ItemList } from '#src/ui/item-list';
import { Pagination } from '#src/ui/pagination';

const PAGE_SIZE = 10;

/** The page is in the address, so that coming back from an item finds it again. */
export function PagedItems<Item>({
  label,
  items,
  children,
}: {
  label: string;
  items: Item[];
  children: (item: Item) => ReactElement;
}): ReactElement {
  const [params, setParams] = useSearchParams();
  const name = `${label.toLowerCase()}Page`;
  const setPage = (next: number): void => setParams({ ...Object.fromEntries(params), [name]: String(next) });
  const page = Math.min(positiveInteger(params.get(name)) ?? 1, Math.ceil(items.length / PAGE_SIZE));
  return (
    <>
      <ItemList aria-label={label}>
        {items.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((item) => children(item))}
      </ItemList>
      {items.length > PAGE_SIZE && (
        <Pagination
          label={`Pages of ${label.toLowerCase()}`}
          page={page}
          total={items.length}
          pageSize={PAGE_SIZE}
          onChange={setPage}
        />
      )}
    </>
  );
}
