import { Archive, FileText, Hourglass } from 'lucide-react';
import type { ReactElement } from 'react';
import type { EntityFilter } from '#contract/entity-list';
import { useCan } from '#src/lib/session';
import type { ChangeParams } from '#src/lib/use-list-params';
import { isFiltered, NO_FILTERS } from '#src/shared/entity-filters/filter-params';
import { ButtonLink } from '#src/ui/button';
import { EmptyState } from '#src/ui/empty-state';
import { NoMatches } from '#src/ui/filters';

export function EmptyList({ filter, change }: { filter: EntityFilter; change: ChangeParams }): ReactElement {
  const upload = useCan('user') && (
    <ButtonLink to="/upload-que" $look="primary">
      Upload your first DPA
    </ButtonLink>
  );
  if (isFiltered(filter))
    return (
      <NoMatches
        noun={`${filter.status?.toLowerCase() ?? ''} entity`}
        onClear={() => change({ ...NO_FILTERS, txt: '' })}
      />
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
