import { useState, type ReactElement } from 'react';
import { CATEGORY_LABELS } from '#contract/rules/notifications';
import { useRead } from '#src/lib/queries';
import { Button } from '#src/ui/button';
import { Muted, Row } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { RowLink, Table } from '#src/ui/table';
import { addressOf, AnswerBadge, DeliveryBadge, sentWhen } from './email-state';
import { SentEmailDialog } from './sent-email-dialog';

/** The notices sent to one entity, each with its answer and its exact text. */
export function EntityNotices({ entityId }: { entityId: string }): ReactElement {
  const query = useRead('/api/entity/notification/get', { entity_id: entityId });
  const [shown, setShown] = useState<string | null>(null);
  return (
    <Loaded query={query}>
      {({ notifications }) =>
        notifications.length === 0 ? (
          <Muted>No notice has been sent to this entity.</Muted>
        ) : (
          <>
            <Table
              label="Notices sent"
              items={notifications.flatMap((notice) => notice.entity_emails_list.map((email) => ({ notice, email })))}
              keyOf={({ email }) => email.email_id}
              columns={[
                {
                  heading: 'Notice',
                  cell: ({ notice }) => (
                    <>
                      <RowLink to={`/notifications/sent/${notice.notification_id}`}>{notice.notification_name}</RowLink>
                      <Muted>{CATEGORY_LABELS[notice.notification_category]}</Muted>
                    </>
                  ),
                },
                {
                  heading: 'To',
                  cell: ({ email }) => (
                    <>
                      {addressOf(email)}
                      <Muted>{sentWhen(email)}</Muted>
                    </>
                  ),
                },
                {
                  heading: 'State',
                  width: '24%',
                  cell: ({ email }) => (
                    <Row $gap={1}>
                      <DeliveryBadge email={email} />
                      <AnswerBadge email={email} />
                    </Row>
                  ),
                },
                {
                  heading: 'Record',
                  isActions: true,
                  width: '10%',
                  cell: ({ notice, email }) => (
                    <Row>
                      <Button
                        $small
                        aria-label={`View ${notice.notification_name}`}
                        onClick={() => setShown(email.email_id)}
                      >
                        View
                      </Button>
                    </Row>
                  ),
                },
              ]}
            />
            {shown && <SentEmailDialog emailId={shown} onClose={() => setShown(null)} />}
          </>
        )
      }
    </Loaded>
  );
}
