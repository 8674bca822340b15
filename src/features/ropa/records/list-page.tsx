import { BookText, FileSpreadsheet, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { ROPA_SORTS, type CustomQuery } from '#contract/ropa';
import { ROPA } from '#contract/rules/ropa-addresses';
import { saveExport } from '#src/lib/download';
import { useAction, useRead } from '#src/lib/queries';
import { useListParams } from '#src/lib/use-list-params';
import { useListAddress } from '#src/shared/list-address';
import { ListPages } from '#src/shared/list-pages';
import { Button, ButtonLink } from '#src/ui/button';
import { Input } from '#src/ui/controls';
import { EmptyState } from '#src/ui/empty-state';
import { followValue } from '#src/ui/follow-value';
import { Card, Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { Filter, FilterBar } from '../filter-bar';
import { RECORDS } from './way-back';
import { RecordTable } from './record-table';

const ROLES = { '': 'Any role', Controller: 'Controller', Processor: 'Processor', Undefined: 'Role not set' };
const SORTS: Record<CustomQuery['sortBy'], string> = {
  'a-z': 'Name, A to Z',
  'z-a': 'Name, Z to A',
  newest: 'Last updated first',
  oldest: 'Longest unchanged first',
  incomplete: 'Least complete first',
  review: 'Next review first',
};

function Empty({ isFirstRun }: { isFirstRun: boolean }): ReactElement {
  return isFirstRun ? (
    <EmptyState icon={BookText} title="No custom records yet">
      Make one for each activity, such as payroll or recruitment, or import the spreadsheet that you keep today. What a
      vendor or customer relationship involves is drafted from its DPA, on the entity’s ROPA tab.
    </EmptyState>
  ) : (
    <EmptyState icon={SearchX} title="Nothing matches" action={<ButtonLink to={ROPA}>Show all records</ButtonLink>}>
      No record fits these filters.
    </EmptyState>
  );
}

export function RecordListPage(): ReactElement {
  const params = useListParams(ROPA_SORTS);
  const { page, recordsPerPage, sortBy, txt, change } = params;
  const [search] = useSearchParams();
  const userRole = (['Controller', 'Processor', 'Undefined'] as const).find((role) => role === search.get('userRole'));
  const filter = { txt, userRole, sortBy };
  const list = useRead(
    '/api/ropa/get_all_custom_ropa_entries',
    { ...filter, page, recordsPerPage },
    { keepPrevious: true },
  );
  const excel = useAction('/api/ropa/get_all_custom_ropa_entries_excel', saveExport);
  const isFirstRun = list.data?.total === 0 && !txt && !userRole && !list.isPlaceholderData;
  useListAddress(RECORDS.label);

  return (
    <Stack $gap={3}>
      {!isFirstRun && (
        <FilterBar>
          <Input
            type="search"
            aria-label="Filter by any field"
            placeholder="Filter by any field"
            maxLength={200}
            ref={followValue(txt)}
            onChange={({ target }) => change({ txt: target.value })}
          />
          <Filter label="Our role" value={userRole} options={ROLES} onChange={(role) => change({ userRole: role })} />
          <Filter label="Order" value={sortBy} options={SORTS} onChange={(sort) => change({ sortBy: sort })} />
          <Button disabled={!list.data?.total} busy={excel.isPending} onClick={() => excel.mutate(filter)}>
            <FileSpreadsheet /> Excel
          </Button>
        </FilterBar>
      )}
      <Loaded query={list}>
        {({ all_custom_ropa_entries: records, total }) =>
          total === 0 ? (
            <Card>
              <Empty isFirstRun={isFirstRun} />
            </Card>
          ) : (
            <>
              <RecordTable records={records} />
              <ListPages params={params} total={total} isStale={list.isPlaceholderData} />
            </>
          )
        }
      </Loaded>
    </Stack>
  );
}
