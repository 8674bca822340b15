import { ListFilter } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { EntityFilter, EntitySort } from '#contract/entity-list';
import type { ChangeParams } from '#src/lib/use-list-params';
import { Button } from '#src/ui/button';
import { Select } from '#src/ui/controls';
import { Row } from '#src/ui/layout';
import { FilterPanel } from './filter-panel';
import { countFilters, NO_FILTERS } from './filter-params';
import { NameFilter } from './name-filter';

const SORT_LABELS: Record<EntitySort, string> = {
  newest: 'Newest first',
  oldest: 'Oldest first',
  weakest: 'Weakest DPA first',
  'a-z': 'Name, A to Z',
  'z-a': 'Name, Z to A',
  'effective-newest': 'Latest effective date',
  'effective-oldest': 'Earliest effective date',
};
export const SORTS = Object.keys(SORT_LABELS) as [EntitySort, ...EntitySort[]];

const Tools = styled(Row)`
  select {
    width: auto;
    margin-left: auto;
  }
`;

interface Props {
  filter: EntityFilter;
  sortBy: EntitySort;
  change: ChangeParams;
}

export function FilterBar({ filter, sortBy, change }: Props): ReactElement {
  const count = countFilters(filter);
  const [isOpen, setOpen] = useState(count > 0);
  return (
    <>
      <Tools>
        <NameFilter txt={filter.txt} change={change} />
        <Button aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <ListFilter /> {count > 0 ? `Filters (${count})` : 'Filters'}
        </Button>
        {count > 0 && (
          <Button $look="quiet" onClick={() => change(NO_FILTERS)}>
            Clear
          </Button>
        )}
        <Select aria-label="Order" value={sortBy} onChange={({ target }) => change({ sortBy: target.value })}>
          {SORTS.map((sort) => (
            <option key={sort} value={sort}>
              {SORT_LABELS[sort]}
            </option>
          ))}
        </Select>
      </Tools>
      {isOpen && <FilterPanel filter={filter} change={change} />}
    </>
  );
}
