import { ClipboardList } from 'lucide-react';
import type { ReactElement } from 'react';
import { useRead } from '#src/lib/queries';
import { useWayBack } from '#src/shared/list-address';
import { ListPages } from '#src/shared/list-pages';
import { EmptyState } from '#src/ui/empty-state';
import { NoMatches } from '#src/ui/filters';
import { Card, Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { DraftMissing } from '../draft-missing';
import { RecordFilters } from './record-filters';
import { EntityRecordTable } from './record-table';
import { useRecordParams } from './use-record-params';

const NONE_YET = (
  <EmptyState icon={ClipboardList} title="No entity records yet">
    Proviso can draft the record of a vendor or customer from its DPA, once you have said who processes for whom.
  </EmptyState>
);

export function EntityRecordsPage(): ReactElement {
  const params = useRecordParams();
  const { page, recordsPerPage, filter, isFiltered } = params;
  const list = useRead('/api/ropa/get_all_entity_records', { ...filter, page, recordsPerPage }, { keepPrevious: true });
  const isFirstRun = list.data?.total === 0 && !isFiltered && !list.isPlaceholderData;
  useWayBack('Entity records');

  return (
    <Stack $gap={3}>
      <DraftMissing />
      {!isFirstRun && <RecordFilters params={params} />}
      <Loaded query={list}>
        {({ entity_records: records, total }) =>
          total === 0 ? (
            <Card>{isFirstRun ? NONE_YET : <NoMatches noun="record" onClear={params.clear} />}</Card>
          ) : (
            <>
              <EntityRecordTable records={records} />
              <ListPages params={params} total={total} isStale={list.isPlaceholderData} />
            </>
          )
        }
      </Loaded>
    </Stack>
  );
}
