import { ListFilter } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { EntityFilter, EntitySort } from '#contract/entity-list';
import type { ChangeParams } from '#src/lib/use-list-params';
import { Button } from '#src/ui/button';
import { Input, Select } from '#src/ui/controls';
import { followValue } from '#src/ui/follow-value';
import { Row } from '#src/ui/layout';
import { TabRow } from '#src/ui/tabs';
import { media, space } from '#src/ui/theme';
import { FilterPanel } from './filter-panel';
import { countFilters, NO_FILTERS, STATUSES } from './filter-params';

const SORT_LABELS: Record<EntitySort, string> = {
  newest: 'Newest first',
  oldest: 'Oldest first',
  'a-z': 'Name, A to Z',
  'z-a': 'Name, Z to A',
  'effective-newest': 'Latest effective date',
  'effective-oldest': 'Earliest effective date',
};
export const SORTS = Object.keys(SORT_LABELS) as [EntitySort, ...EntitySort[]];

const Tools = styled(Row)`
  input {
    width: ${space(80)};
  }
  select {
    width: auto;
    margin-left: auto;
  }
  ${media.phone} {
    input {
      width: 100%;
    }
  }
`;

interface Props {
  filter: EntityFilter;
  sortBy: EntitySort;
  change: ChangeParams;
}

export function ListToolbar({ filter, sortBy, change }: Props): ReactElement {
  const count = countFilters(filter);
  const [isOpen, setOpen] = useState(count > 0);
  return (
    <>
      <TabRow as="nav" aria-label="Status">
        {STATUSES.map((status) => (
          <button
            key={status}
            type="button"
            aria-current={status === filter.status && 'page'}
            onClick={() => change({ status })}
          >
            {status}
          </button>
        ))}
      </TabRow>
      <Tools>
        <Input
          type="search"
          aria-label="Filter by name"
          placeholder="Filter by name"
          maxLength={200}
          ref={followValue(filter.txt ?? '')}
          onChange={({ target }) => change({ txt: target.value })}
        />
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
