import { Archive, FileText, Hourglass, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import type { EntityFilter } from '#contract/entity-list';
import { useCan } from '#src/lib/session';
import type { ChangeParams } from '#src/lib/use-list-params';
import { Button, ButtonLink } from '#src/ui/button';
import { EmptyState } from '#src/ui/empty-state';
import { countFilters, NO_FILTERS } from './filter-params';

export function EmptyList({ filter, change }: { filter: EntityFilter; change: ChangeParams }): ReactElement {
  const upload = useCan('user') && (
    <ButtonLink to="/upload-que" $look="primary">
      Upload your first DPA
    </ButtonLink>
  );
  if (filter.txt || countFilters(filter) > 0)
    return (
      <EmptyState
        icon={SearchX}
        title="Nothing matches"
        action={<Button onClick={() => change({ ...NO_FILTERS, txt: '' })}>Clear the filters</Button>}
      >
        No {filter.status?.toLowerCase()} entity passes these filters.
      </EmptyState>
    );
  if (filter.status === 'Archived')
    return (
      <EmptyState icon={Archive} title="Nothing is archived">
        Archive an entity when the relationship ends. It keeps its records, and leaves the lists.
      </EmptyState>
    );
  if (filter.status === 'Processing')
    return (
      <EmptyState icon={Hourglass} title="Nothing is being analysed">
        An entity stands here while one of its DPAs is being read.
      </EmptyState>
    );
  return (
    <EmptyState icon={FileText} title="No DPAs yet" action={upload}>
      Upload a data processing agreement, and Proviso checks it against the 12 things that Article 28 asks for, with a
      quote for each.
    </EmptyState>
  );
}
