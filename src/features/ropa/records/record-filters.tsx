import { SearchX } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import type { RecordQuery } from '#contract/ropa';
import { ButtonLink } from '#src/ui/button';
import { Input } from '#src/ui/controls';
import { EmptyState } from '#src/ui/empty-state';
import { followValue } from '#src/ui/follow-value';
import { Filter, FilterBar } from '../filter-bar';
import type { RecordParams } from './use-record-params';

const ROLES = { '': 'Any role', Controller: 'Controller', Processor: 'Processor', Undefined: 'Role not set' };
const SORTS: Record<RecordQuery['sortBy'], string> = {
  'a-z': 'Name, A to Z',
  'z-a': 'Name, Z to A',
  newest: 'Last updated first',
  oldest: 'Longest unchanged first',
  incomplete: 'Least complete first',
  review: 'Next review first',
};

export function RecordFilters({ params, children }: { params: RecordParams; children?: ReactNode }): ReactElement {
  const { txt, sortBy, filter, change } = params;
  return (
    <FilterBar>
      <Input
        type="search"
        aria-label="Filter by any field"
        placeholder="Filter by any field"
        maxLength={200}
        ref={followValue(txt)}
        onChange={({ target }) => change({ txt: target.value })}
      />
      <Filter label="Our role" value={filter.userRole} options={ROLES} onChange={(userRole) => change({ userRole })} />
      <Filter label="Order" value={sortBy} options={SORTS} onChange={(sort) => change({ sortBy: sort })} />
      {children}
    </FilterBar>
  );
}

export function NothingMatches(): ReactElement {
  const showAll = <ButtonLink to={useLocation().pathname}>Show all records</ButtonLink>;
  return (
    <EmptyState icon={SearchX} title="Nothing matches" action={showAll}>
      No record fits these filters.
    </EmptyState>
  );
}
