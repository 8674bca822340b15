import { Inbox } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { OutboxEntry } from '#contract/notifications-mail';
import { formatInstant } from '#src/lib/format';
import { useRead } from '#src/lib/queries';
import { usePaging } from '#src/lib/use-list-params';
import { StateBadge } from '#src/shared/email-state';
import { PageLinks } from '#src/shared/list-pages';
import { Button } from '#src/ui/button';
import { EmptyState } from '#src/ui/empty-state';
import { Card, Muted, Row } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { PageBody, PageHeading } from '#src/ui/page';
import { Table, type Column } from '#src/ui/table';
import { listAddress } from '../addresses';
import { OutboxDialog } from './outbox-dialog';

export function OutboxPage(): ReactElement {
  const list = useRead('/api/mail/outbox_list', usePaging(), { keepPrevious: true });
  const [shown, setShown] = useState<string | null>(null);
  const columns: Column<OutboxEntry>[] = [
    {
      heading: 'Email',
      cell: ({ subject, to }) => (
        <>
          <strong>{subject}</strong>
          <Muted>To {to}</Muted>
        </>
      ),
    },
    { heading: 'State', width: '15%', cell: () => <StateBadge state="outbox" /> },
    { heading: 'Written', width: '20%', cell: ({ date }) => formatInstant(date) },
    {
      heading: 'Actions',
      width: '9%',
      isActions: true,
      cell: ({ outbox_id, to }) => (
        <Row>
          <Button $small aria-label={`Read the email to ${to}`} onClick={() => setShown(outbox_id)}>
            Read
          </Button>
        </Row>
      ),
    },
  ];

  return (
    <PageBody>
      <PageHeading
        title="Outbox"
        caption="Mail that was written while no mail server was set. None of it was delivered."
        back={{ to: listAddress('que'), label: 'Notifications' }}
      />
      <Loaded query={list}>
        {({ outbox, total }) =>
          total === 0 ? (
            <Card>
              <EmptyState icon={Inbox} title="The outbox is empty">
                Without a mail server, test emails and notices are kept here to be read or downloaded.
              </EmptyState>
            </Card>
          ) : (
            <>
              <Table label="Outbox" columns={columns} items={outbox} keyOf={({ outbox_id }) => outbox_id} />
              <PageLinks total={total} />
            </>
          )
        }
      </Loaded>
      {shown && <OutboxDialog id={shown} onClose={() => setShown(null)} />}
    </PageBody>
  );
}
