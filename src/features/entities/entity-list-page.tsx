import { FileText, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { EntitySort } from '#contract/entity-list';
import { useRead } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { useListParams } from '#src/lib/use-list-params';
import { Button, ButtonLink } from '#src/ui/button';
import { Input, Select } from '#src/ui/controls';
import { EmptyState } from '#src/ui/empty-state';
import { followValue } from '#src/ui/follow-value';
import { Card, Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { PageBody, PageHeading } from '#src/ui/page';
import { Pagination } from '#src/ui/pagination';
import { space } from '#src/ui/theme';
import { EntityTable } from './entity-table';
import { useListAddress } from './list-address';

const SORT_LABELS: Record<EntitySort, string> = {
  newest: 'Newest first',
  oldest: 'Oldest first',
  'a-z': 'Name, A to Z',
  'z-a': 'Name, Z to A',
  'effective-newest': 'Latest effective date',
  'effective-oldest': 'Earliest effective date',
};
const SORTS = Object.keys(SORT_LABELS) as [EntitySort, ...EntitySort[]];

const Filters = styled.div`
  display: grid;
  grid-template-columns: minmax(0, ${space(80)}) auto;
  justify-content: space-between;
  gap: ${space(2)};
`;

function FirstRun(): ReactElement {
  const upload = (
    <ButtonLink to="/upload-que" $look="primary">
      Upload your first DPA
    </ButtonLink>
  );
  return (
    <EmptyState icon={FileText} title="No DPAs yet" action={useCan('user') && upload}>
      Upload a data processing agreement, and Proviso checks it against the 12 things that Article 28 asks for, with a
      quote for each.
    </EmptyState>
  );
}

export function EntityListPage(): ReactElement {
  const { change, ...filters } = useListParams(SORTS);
  const { page, recordsPerPage, sortBy, txt } = filters;
  const list = useRead('/api/entity/get_all', filters, {
    keepPrevious: true,
    isPending: ({ entities }) => entities.some((entity) => entity.processing),
  });
  const isFirstRun = list.data?.total === 0 && !txt && !list.isPlaceholderData;
  useListAddress();

  const nothingHere = (
    <EmptyState
      icon={SearchX}
      title="Nothing matches"
      action={<Button onClick={() => change({ txt: '' })}>Show all DPAs</Button>}
    >
      {txt ? `No name on this page contains “${txt}”.` : 'The list has fewer pages than this.'}
    </EmptyState>
  );

  return (
    <PageBody>
      <PageHeading
        title="DPAs"
        caption="The companies that process personal data for you, and those that you process it for."
      />
      <Stack $gap={3}>
        {!isFirstRun && (
          <Filters>
            <Input
              type="search"
              aria-label="Filter by name"
              placeholder="Filter by name"
              maxLength={200}
              ref={followValue(txt)}
              onChange={({ target }) => change({ txt: target.value })}
            />
            <Select aria-label="Order" value={sortBy} onChange={({ target }) => change({ sortBy: target.value })}>
              {SORTS.map((sort) => (
                <option key={sort} value={sort}>
                  {SORT_LABELS[sort]}
                </option>
              ))}
            </Select>
          </Filters>
        )}
        <Loaded query={list}>
          {({ entities, total }) =>
            entities.length === 0 ? (
              <Card>{isFirstRun ? <FirstRun /> : nothingHere}</Card>
            ) : (
              <>
                <EntityTable entities={entities} />
                <Pagination
                  page={page}
                  total={total}
                  pageSize={recordsPerPage}
                  onChange={(next) => change({ page: next })}
                />
              </>
            )
          }
        </Loaded>
      </Stack>
    </PageBody>
  );
}
