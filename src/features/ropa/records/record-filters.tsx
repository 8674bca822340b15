import type { ReactElement, ReactNode } from 'react';
import type { RecordQuery } from '#contract/ropa';
import { ChoiceFilter, FilterRow, TextFilter } from '#src/ui/filters';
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
  const { txt, filter, change } = params;
  return (
    <FilterRow>
      <TextFilter label="Filter by any field" value={txt} onChange={(text) => change({ txt: text })} />
      <ChoiceFilter
        label="Our role"
        value={filter.userRole}
        options={ROLES}
        onChange={(userRole) => change({ userRole })}
      />
      <ChoiceFilter label="Order" value={filter.sortBy} options={SORTS} onChange={(sort) => change({ sortBy: sort })} />
      {children}
    </FilterRow>
  );
}
