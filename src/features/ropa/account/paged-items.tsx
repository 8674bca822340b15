import { useState, type ReactElement } from 'react';
import { ItemList } from '#src/ui/item-list';
import { Pagination } from '#src/ui/pagination';

const PAGE_SIZE = 10;

export function PagedItems<Item>({
  label,
  items,
  children,
}: {
  label: string;
  items: Item[];
  children: (item: Item) => ReactElement;
}): ReactElement {
  const [wanted, setPage] = useState(1);
  const page = Math.min(wanted, Math.ceil(items.length / PAGE_SIZE));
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
