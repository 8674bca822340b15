import { useState, type ReactElement } from 'react';
import type { EmailRecord } from '#contract/notifications-sent';
import { CATEGORY_LABELS } from '#contract/rules/notifications';
import { useRead } from '#src/lib/queries';
import { Button } from '#src/ui/button';
import { ItemHead, ItemList } from '#src/ui/item-list';
import { Card, Muted, Row, Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { RowLink } from '#src/ui/table';
import { addressOf, AnswerBadge, DeliveryBadge, sentWhen } from './email-state';
import { SentEmailDialog } from './sent-email-dialog';

function SentEmail({ email, noticeName }: { email: EmailRecord; noticeName: string }): ReactElement {
  const [isShown, setIsShown] = useState(false);
  return (
    <ItemHead>
      <Stack $gap={1}>
        {addressOf(email)}
        <Row $gap={1}>
          <DeliveryBadge email={email} />
          <AnswerBadge email={email} />
        </Row>
        {email.sent_at && <Muted>Sent {sentWhen(email)}</Muted>}
      </Stack>
      <Button $small aria-label={`View ${noticeName}, to ${addressOf(email)}`} onClick={() => setIsShown(true)}>
        View
      </Button>
      {isShown && <SentEmailDialog emailId={email.email_id} onClose={() => setIsShown(false)} />}
    </ItemHead>
  );
}

/** The notices sent to one entity, each with its answer and its exact text. */
export function EntityNotices({ entityId }: { entityId: string }): ReactElement {
  const query = useRead('/api/entity/notification/get', { entity_id: entityId });
  return (
    <Loaded query={query}>
      {({ notifications }) =>
        notifications.length === 0 ? (
          <Card $padded>
            <Muted>No notice has been sent to this entity.</Muted>
          </Card>
        ) : (
          <ItemList aria-label="Notices sent">
            {notifications.map(({ notification_id, notification_name, notification_category, entity_emails_list }) => (
              <li key={notification_id}>
                <div>
                  <RowLink to={`/notifications/sent/${notification_id}`}>{notification_name}</RowLink>
                  <Muted>{CATEGORY_LABELS[notification_category]}</Muted>
                </div>
                {entity_emails_list.map((email) => (
                  <SentEmail key={email.email_id} email={email} noticeName={notification_name} />
                ))}
              </li>
            ))}
          </ItemList>
        )
      }
    </Loaded>
  );
}
