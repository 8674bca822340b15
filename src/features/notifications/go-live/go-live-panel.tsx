import { Ban, Check, Clock, type LucideIcon } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Notification } from '#contract/notifications';
import type { EntityClearance } from '#contract/notifications-sent';
import { HOLIDAY_CAVEAT, mayEndLater, STANDINGS, termsInWords } from '#contract/rules/go-live';
import { formatDate } from '#src/lib/format';
import { useCan } from '#src/lib/session';
import { LookBadge } from '#src/shared/email-state';
import { Button } from '#src/ui/button';
import { Card, Muted, Row, Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { Pagination } from '#src/ui/pagination';
import { RowLink, Table, type Column } from '#src/ui/table';
import type { Tone } from '#src/ui/theme';
import { BlanksDialog } from '../queue/blanks-dialog';
import { LeftOutWarning, UnknownTermsWarning } from './go-live-warnings';
import { TermsDialog } from './terms-dialog';
import { useGoLive, type GoLive } from './use-go-live';

type Status = EntityClearance['status'];

const PAGE_SIZE = 10;
/** In the order in which they need attention. */
const STATUSES: Status[] = ['blocking', 'waiting', 'cleared'];
const LOOKS: Record<Status, [Tone, LucideIcon]> = {
  blocking: ['bad', Ban],
  waiting: ['warning', Clock],
  cleared: ['good', Check],
};
const WORDS: Record<Status, string> = { blocking: 'Blocking', waiting: 'Waiting', cleared: 'Cleared' };

function verdict({ start_date, earliest_lawful_date: earliest, entities }: GoLive): [title: string, detail: string] {
  const intended = start_date ? `You intend to start on ${formatDate(start_date)}` : 'No intended start is set';
  if (!earliest) return ['No lawful date yet', `${intended}. Waiting alone will not clear everyone.`];
  const fit = start_date && start_date < earliest ? ', which is too early.' : '.';
  const holidays = entities.some(({ terms }) => mayEndLater(terms)) ? ', and so could a public holiday' : '';
  return [
    `Earliest lawful date: ${formatDate(earliest)}`,
    `${intended}${fit} An objection would put the date off${holidays}.`,
  ];
}

export function GoLivePanel({ notification }: { notification: Notification }): ReactElement {
  const query = useGoLive(notification);
  const mayWrite = useCan('user');
  const [page, setPage] = useState(1);
  const [editing, setEditing] = useState<EntityClearance | 'start' | null>(null);
  const close = (): void => setEditing(null);

  const columns: Column<EntityClearance>[] = [
    {
      heading: 'Customer',
      cell: (one) => (
        <>
          <RowLink to={`/entity/${one.entity_id}/dpa`}>{one.entity_name}</RowLink>
          <Muted>
            {termsInWords(one.terms)}
            {one.terms_set_by_hand && `, stated by hand: ${one.terms_reason}`}
          </Muted>
        </>
      ),
    },
    {
      heading: 'Standing',
      width: '36%',
      cell: ({ status, standing }) => (
        <Row>
          <LookBadge look={LOOKS[status]}>{WORDS[status]}</LookBadge>
          <Muted>{STANDINGS[standing].words}</Muted>
        </Row>
      ),
    },
    {
      heading: 'Earliest start',
      width: '20%',
      cell: ({ earliest, terms }) =>
        earliest && (
          <>
            Not before {formatDate(earliest)}
            {mayEndLater(terms) && <Muted>{HOLIDAY_CAVEAT}</Muted>}
          </>
        ),
    },
    {
      heading: 'Actions',
      width: '11%',
      isActions: true,
      cell: (one) =>
        mayWrite && (
          <Row>
            <Button $small aria-label={`Set terms of ${one.entity_name}`} onClick={() => setEditing(one)}>
              Set terms
            </Button>
          </Row>
        ),
    },
  ];

  return (
    <Loaded query={query}>
      {(goLive) => {
        const groups = STATUSES.map((status) => ({
          status,
          members: goLive.entities.filter((one) => one.status === status),
        }));
        const all = groups.flatMap(({ members }) => members);
        const [title, detail] = verdict(goLive);
        return (
          <Stack as="section" $gap={3} aria-label="Go-live date">
            <Card $padded>
              <Row $spread $gap={3}>
                <Stack $gap={2}>
                  <div>
                    <h2>{title}</h2>
                    <Muted>{detail}</Muted>
                  </div>
                  <Row $gap={1}>
                    {groups.map(
                      ({ status, members }) =>
                        members.length > 0 && (
                          <LookBadge key={status} look={LOOKS[status]}>{`${members.length} ${status}`}</LookBadge>
                        ),
                    )}
                  </Row>
                </Stack>
                {mayWrite && <Button onClick={() => setEditing('start')}>Change intended start</Button>}
              </Row>
            </Card>
            <UnknownTermsWarning notificationId={notification.notification_id} entities={goLive.entities} />
            <LeftOutWarning notificationId={notification.notification_id} entities={goLive.left_out} />
            <Table
              label="Clearance"
              columns={columns}
              items={all.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)}
              keyOf={(one) => one.entity_id}
            />
            {all.length > PAGE_SIZE && (
              <Pagination label="Pages of customers" page={page} total={all.length} onChange={setPage} />
            )}
            {editing === 'start' && (
              <BlanksDialog
                notification={notification}
                title="Change intended start"
                wording={{ subject: '', html: '' }}
                onClose={close}
              />
            )}
            {editing && editing !== 'start' && (
              <TermsDialog notificationId={notification.notification_id} entities={[editing]} onClose={close} />
            )}
          </Stack>
        );
      }}
    </Loaded>
  );
}
