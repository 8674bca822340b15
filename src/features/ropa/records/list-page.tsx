import { BookText, FileSpreadsheet } from 'lucide-react';
import type { ReactElement } from 'react';
import { saveExport } from '#src/lib/download';
import { useAction, useRead } from '#src/lib/queries';
import { useListAddress } from '#src/shared/list-address';
import { ListPages } from '#src/shared/list-pages';
import { Button } from '#src/ui/button';
import { EmptyState } from '#src/ui/empty-state';
import { NoMatches } from '#src/ui/filters';
import { Card, Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { RecordFilters } from './record-filters';
import { CustomRecordTable } from './record-table';
import { useRecordParams } from './use-record-params';
import { RECORDS } from './way-back';

const NONE_YET = (
  <EmptyState icon={BookText} title="No custom records yet">
    Make one for each activity, such as payroll or recruitment, or import the spreadsheet that you keep today. Records
    of vendors and customers are under Entity records.
  </EmptyState>
);

export function RecordListPage(): ReactElement {
  const params = useRecordParams();
  const { page, recordsPerPage, filter, isFiltered } = params;
  const list = useRead(
    '/api/ropa/get_all_custom_ropa_entries',
    { ...filter, page, recordsPerPage },
    { keepPrevious: true },
  );
  const excel = useAction('/api/ropa/get_all_custom_ropa_entries_excel', saveExport);
  const isFirstRun = list.data?.total === 0 && !isFiltered && !list.isPlaceholderData;
  useListAddress(RECORDS.label);

  return (
    <Stack $gap={3}>
      {!isFirstRun && (
        <RecordFilters params={params}>
          <Button disabled={!list.data?.total} busy={excel.isPending} onClick={() => excel.mutate(filter)}>
            <FileSpreadsheet /> Excel
          </Button>
        </RecordFilters>
      )}
      <Loaded query={list}>
        {({ all_custom_ropa_entries: records, total }) =>
          total === 0 ? (
            <Card>{isFirstRun ? NONE_YET : <NoMatches noun="record" onClear={params.clear} />}</Card>
          ) : (
            <>
              <CustomRecordTable records={records} />
              <ListPages params={params} total={total} isStale={list.isPlaceholderData} />
            </>
          )
        }
      </Loaded>
    </Stack>
  );
}
