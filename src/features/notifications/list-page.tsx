import { CircleX, Mail, MailX, Plus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import type { NotificationSummary } from '#contract/notifications';
import { countOf } from '#contract/rules/count-of';
import { CATEGORY_LABELS, countIn, MOVING_STATES, STAGES, type Stage } from '#contract/rules/notifications';
import { formatInstant } from '#src/lib/format';
import { useAction, useRead } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { usePaging, useSort } from '#src/lib/use-list-params';
import { LookBadge } from '#src/shared/email-state';
import { PageLinks } from '#src/shared/list-pages';
import { ButtonLink } from '#src/ui/button';
import { EmptyState } from '#src/ui/empty-state';
import { IconButton } from '#src/ui/icon-button';
import { Card, Muted, Row, Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { PageBody, PageHeading } from '#src/ui/page';
import { RowLink, Table, type Column } from '#src/ui/table';
import { TabRow } from '#src/ui/tabs';
import { toast } from '#src/ui/toast-store';
import { listAddress, stepAddress, TABS } from './addresses';
import { confirmDeletion } from './confirm-deletion';
import { MailStatus } from './mail/mail-status';
import { ProgressBadges } from './progress-badges';

const EMPTY: Record<Stage, [title: string, advice: string]> = {
  draft: ['No drafts', 'Start from a template for a breach, a new sub-processor or any other notice.'],
  que: ['Nothing is queued', 'A finished draft waits here, one message for each entity, until you send it.'],
  sent: ['Nothing has been sent', 'Sent notices stand here with their answers and their evidence.'],
};

type Order = (a: NotificationSummary, b: NotificationSummary) => number;

const names = new Intl.Collator('en', { numeric: true });
const ORDERS = {
  newest: (a, b) => b.date.localeCompare(a.date),
  oldest: (a, b) => a.date.localeCompare(b.date),
  'a-z': (a, b) => names.compare(a.notification_name, b.notification_name),
  'z-a': (a, b) => names.compare(b.notification_name, a.notification_name),
} satisfies Record<string, Order>;

function DeleteButton({ notification }: { notification: NotificationSummary }): ReactElement | null {
  const { mutate, isPending } = useAction('/api/notification/setup_delete_notification', () =>
    toast('Notification deleted'),
  );
  if (!useCan('user')) return null;
  return (
    <Row>
      <IconButton
        icon={Trash2}
        busy={isPending}
        label={`Delete ${notification.notification_name}`}
        onClick={() => confirmDeletion(notification, () => mutate({ notification_id: notification.id }))}
      />
    </Row>
  );
}

const COLUMNS: Column<NotificationSummary>[] = [
  {
    heading: 'Name',
    cell: ({ id, stage, notification_name, notification_category }) => (
      <>
        <RowLink to={stepAddress(TABS[stage].group, id)}>{notification_name}</RowLink>
        <Muted>{CATEGORY_LABELS[notification_category]}</Muted>
      </>
    ),
  },
  {
    heading: 'Emails',
    width: '34%',
    cell: ({ stage, progress, bounces, objections }) => (
      <Row $gap={1}>
        {stage === 'draft' && <Muted>None yet</Muted>}
        <ProgressBadges progress={progress} />
        {bounces > 0 && <LookBadge look={['bad', MailX]}>{countOf(bounces, 'bounce')}</LookBadge>}
        {objections > 0 && <LookBadge look={['bad', CircleX]}>{countOf(objections, 'objection')}</LookBadge>}
      </Row>
    ),
  },
  { heading: 'Last change', width: '20%', cell: ({ date }) => formatInstant(date) },
  { heading: 'Actions', width: '6%', isActions: true, cell: (one) => <DeleteButton notification={one} /> },
];

export function NotificationListPage(): ReactElement {
  const type = useSearchParams()[0].get('type');
  const stage = STAGES.find((one) => [TABS[one].type, TABS[one].group].some((name) => name === type)) ?? 'que';
  const sortBy = useSort(['newest', 'oldest', 'a-z', 'z-a']);
  const { page, recordsPerPage } = usePaging();
  const list = useRead(
    '/api/notification/list_all',
    {},
    {
      isPending: ({ notifications }) => notifications.que.some(({ progress }) => countIn(progress, MOVING_STATES) > 0),
    },
  );
  const create = useCan('user') && (
    <ButtonLink to="/notifications/new" $look="primary">
      <Plus /> New notification
    </ButtonLink>
  );

  return (
    <PageBody>
      <PageHeading
        title="Notifications"
        caption="Legal notices to your customers and vendors, with their answers."
        actions={create}
      />
      <Stack $gap={3}>
        <TabRow as="nav" aria-label="Stages">
          {STAGES.map((one) => (
            <Link key={one} to={listAddress(one)} aria-current={one === stage && 'page'}>
              {TABS[one].label} <Muted as="span">{list.data?.notifications[TABS[one].group].length}</Muted>
            </Link>
          ))}
        </TabRow>
        <Loaded query={list}>
          {({ notifications: { [TABS[stage].group]: all } }) =>
            all.length === 0 ? (
              <Card>
                <EmptyState icon={Mail} title={EMPTY[stage][0]}>
                  {EMPTY[stage][1]}
                </EmptyState>
              </Card>
            ) : (
              <>
                <Table
                  label="Notifications"
                  columns={COLUMNS}
                  items={all.toSorted(ORDERS[sortBy]).slice((page - 1) * recordsPerPage, page * recordsPerPage)}
                  keyOf={({ id }) => id}
                />
                <PageLinks total={all.length} />
              </>
            )
          }
        </Loaded>
      </Stack>
      <MailStatus withTools />
    </PageBody>
  );
}
