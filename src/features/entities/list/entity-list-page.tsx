import { useEffect, type ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useRead } from '#src/lib/queries';
import { useListParams } from '#src/lib/use-list-params';
import { Card, Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { PageBody, PageHeading } from '#src/ui/page';
import { Pagination } from '#src/ui/pagination';
import { useListAddress } from '../list-address';
import { EmptyList } from './empty-list';
import { EntityTable } from './entity-table';
import { filterIn, inOwnTimeZone } from './filter-params';
import { ListActions } from './list-actions';
import { ListToolbar, SORTS } from './list-toolbar';

export function EntityListPage(): ReactElement {
  const { page, recordsPerPage, sortBy, txt, change } = useListParams(SORTS);
  const filter = { ...filterIn(useSearchParams()[0]), txt };
  const shown = { ...inOwnTimeZone(filter), sortBy };
  const list = useRead(
    '/api/entity/get_all',
    { ...shown, page, recordsPerPage },
    { keepPrevious: true, isPending: ({ entities }) => entities.some((entity) => entity.processing) },
  );
  useListAddress();

  // Archiving the last page's entities, or an old link, can leave the address beyond the end.
  const lastPage =
    list.data && !list.isPlaceholderData ? Math.max(1, Math.ceil(list.data.total / recordsPerPage)) : page;
  useEffect(() => {
    if (page > lastPage) change({ page: lastPage }, { replace: true });
  }, [page, lastPage, change]);

  return (
    <PageBody>
      <PageHeading
        title="DPAs"
        caption="The companies that process personal data for you, and those that you process it for."
        actions={<ListActions shown={list.data?.total ? shown : undefined} />}
      />
      <Stack $gap={3}>
        <ListToolbar filter={filter} sortBy={sortBy} change={change} />
        <Loaded query={list}>
          {({ entities, total }) =>
            total === 0 ? (
              <Card>
                <EmptyList filter={filter} change={change} />
              </Card>
            ) : (
              <>
                <EntityTable entities={entities} />
                <Pagination
                  page={page}
                  total={total}
                  pageSize={recordsPerPage}
                  onChange={(next) => change({ page: next })}
                  onPageSizeChange={(size) => change({ recordsPerPage: size })}
                />
              </>
            )
          }
        </Loaded>
      </Stack>
    </PageBody>
  );
}
