import { type ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useRead } from '#src/lib/queries';
import { useListParams, useSort } from '#src/lib/use-list-params';
import { FilterBar, SORTS } from '#src/shared/entity-filters/filter-bar';
import { filterIn, inOwnTimeZone, STATUSES } from '#src/shared/entity-filters/filter-params';
import { useListAddress } from '#src/shared/list-address';
import { ListPages } from '#src/shared/list-pages';
import { Card, Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { PageBody, PageHeading } from '#src/ui/page';
import { TabButtons } from '#src/ui/tab-buttons';
import { EmptyList } from './empty-list';
import { EntityTable } from './entity-table';
import { ListActions } from './list-actions';

export function EntityListPage(): ReactElement {
  const params = useListParams();
  const sortBy = useSort(SORTS);
  const { page, recordsPerPage, txt, change } = params;
  const filter = { ...filterIn(useSearchParams()[0]), txt };
  const shown = { ...inOwnTimeZone(filter), sortBy };
  const list = useRead(
    '/api/entity/get_all',
    { ...shown, page, recordsPerPage },
    { keepPrevious: true, isPending: ({ entities }) => entities.some((entity) => entity.processing) },
  );
  useListAddress('DPAs');

  return (
    <PageBody>
      <PageHeading
        title="DPAs"
        caption="Your entities: the vendors who process personal data for you, and the customers you process it for."
        actions={<ListActions shown={list.data?.total ? shown : undefined} />}
      />
      <Stack $gap={3}>
        <TabButtons
          label="Status"
          values={STATUSES}
          current={filter.status}
          onChoose={(status) => change({ status })}
        />
        <FilterBar filter={filter} sortBy={sortBy} change={change} />
        <Loaded query={list}>
          {({ entities, total }) =>
            total === 0 ? (
              <Card>
                <EmptyList filter={filter} change={change} />
              </Card>
            ) : (
              <>
                <EntityTable entities={entities} />
                <ListPages params={params} total={total} isStale={list.isPlaceholderData} />
              </>
            )
          }
        </Loaded>
      </Stack>
    </PageBody>
  );
}
