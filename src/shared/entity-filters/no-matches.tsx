import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import type { EntityFilter } from '#contract/entity-list';
import type { ChangeParams } from '#src/lib/use-list-params';
import { Button } from '#src/ui/button';
import { EmptyState } from '#src/ui/empty-state';
import { NO_FILTERS } from './filter-params';

export function NoMatches({ filter, change }: { filter: EntityFilter; change: ChangeParams }): ReactElement {
  return (
    <EmptyState
      icon={SearchX}
      title="Nothing matches"
      action={<Button onClick={() => change({ ...NO_FILTERS, txt: '' })}>Clear the filters</Button>}
    >
      No {filter.status?.toLowerCase()} entity passes these filters.
    </EmptyState>
  );
}
