import { ListFilter } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { EntityFilter, EntitySort } from '#contract/entity-list';
import type { ChangeParams } from '#src/lib/use-list-params';
import { Button } from '#src/ui/button';
import { ChoiceFilter, TextFilter } from '#src/ui/filters';
import { Row } from '#src/ui/layout';
import { FilterPanel } from './filter-panel';
import { countFilters, NO_FILTERS } from './filter-params';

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
        <TextFilter value={filter.txt} onChange={(txt) => change({ txt })} />
        <Button aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <ListFilter /> {count > 0 ? `Filters (${count})` : 'Filters'}
        </Button>
        {count > 0 && (
          <Button $look="quiet" onClick={() => change(NO_FILTERS)}>
            Clear
          </Button>
        )}
        <ChoiceFilter
          label="Order"
          value={sortBy}
          options={SORT_LABELS}
          onChange={(sort) => change({ sortBy: sort })}
        />
      </Tools>
      {isOpen && <FilterPanel filter={filter} change={change} />}
    </>
  );
}
