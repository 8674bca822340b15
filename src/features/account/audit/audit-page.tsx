import { FileDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { saveExport } from '#src/lib/download';
import { useAction, useRead } from '#src/lib/queries';
import { useListParams } from '#src/lib/use-list-params';
import { HistoryItem } from '#src/shared/history-list';
import { ListPages } from '#src/shared/list-pages';
import { Button } from '#src/ui/button';
import { NoMatches } from '#src/ui/filters';
import { ItemList } from '#src/ui/item-list';
import { Card, Muted, Row, Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { AuditFilters } from './audit-filters';
import { EventSource } from './event-source';
import { filterOf } from './filter-params';

export function AuditPage(): ReactElement {
  const [params] = useSearchParams();
  const list = useListParams();
  const { page, recordsPerPage, txt, change } = list;
  const filter = filterOf(params, txt);
  const log = useRead('/api/audit/get_events', { ...filter, page, recordsPerPage }, { keepPrevious: true });
  const exportLog = useAction('/api/audit/export_excel', saveExport);
  return (
    <Stack>
      <Row $spread>
        <Muted>Who did what, and when. Entries cannot be changed, except to erase a deleted contact.</Muted>
        <Button disabled={!log.data?.total} busy={exportLog.isPending} onClick={() => exportLog.mutate(filter)}>
          <FileDown /> Export
        </Button>
      </Row>
      <AuditFilters filter={filter} change={change} />
      <Loaded query={log}>
        {({ events, total }) =>
          total > 0 ? (
            <>
              <ItemList as="ol" aria-label="Events">
                {events.map((event) => (
                  <HistoryItem key={event.event_id} entry={event}>
                    <EventSource event={event} />
                  </HistoryItem>
                ))}
              </ItemList>
              <ListPages params={list} total={total} isStale={log.isPlaceholderData} />
            </>
          ) : (
            <Card>
              <NoMatches noun="event" onClear={list.clear} />
            </Card>
          )
        }
      </Loaded>
    </Stack>
  );
}
