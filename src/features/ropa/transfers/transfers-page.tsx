import { Globe } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { DESTINATIONS, destinationName, STATUS_IDS, TRANSFER_STATUSES } from '#contract/rules/transfers';
import { useRead } from '#src/lib/queries';
import { useListParams } from '#src/lib/use-list-params';
import { useWayBack } from '#src/shared/list-address';
import { ListPages } from '#src/shared/list-pages';
import { EmptyState } from '#src/ui/empty-state';
import { ChoiceFilter, FilterRow, NoMatches } from '#src/ui/filters';
import { Card, Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { TransferTable } from './transfer-table';

const NONE_YET = (
  <EmptyState icon={Globe} title="No transfers yet">
    Name a country abroad in a record, or add a transfer to it. Each one is then checked here against the adequacy
    lists.
  </EmptyState>
);

export function TransfersPage(): ReactElement {
  const params = useListParams();
  const { page, recordsPerPage, change } = params;
  const [search] = useSearchParams();
  const destination = DESTINATIONS.find((code) => code === search.get('destination'));
  const status = STATUS_IDS.find((id) => id === search.get('status'));
  const list = useRead(
    '/api/ropa/get_transfers',
    { destination, status, page, recordsPerPage },
    { keepPrevious: true },
  );
  const used = list.data?.destinations.map((each) => each.destination) ?? [];
  const names = [...used, ...(destination ? [destination] : [])].map((code): [string, string] => [
    code,
    destinationName(code),
  ]);
  const destinations = {
    '': 'Any destination',
    ...Object.fromEntries(names.toSorted(([, a], [, b]) => a.localeCompare(b, 'en'))),
  };
  const isFirstRun = list.data?.destinations.length === 0;
  useWayBack('Transfers');

  return (
    <Stack $gap={3}>
      {!isFirstRun && (
        <FilterRow>
          <ChoiceFilter
            label="Destination"
            value={destination}
            options={destinations}
            onChange={(code) => change({ destination: code })}
          />
          <ChoiceFilter
            label="Status"
            value={status}
            options={{ '': 'Any status', ...TRANSFER_STATUSES }}
            onChange={(id) => change({ status: id })}
          />
        </FilterRow>
      )}
      <Loaded query={list}>
        {({ transfers, total }) =>
          total === 0 ? (
            <Card>{isFirstRun ? NONE_YET : <NoMatches noun="transfer" onClear={params.clear} />}</Card>
          ) : (
            <>
              <TransferTable transfers={transfers} />
              <ListPages params={params} total={total} isStale={list.isPlaceholderData} />
            </>
          )
        }
      </Loaded>
    </Stack>
  );
}
