import { ListPlus, UserPlus, Users } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Notification } from '#contract/notifications';
import type { Recipient } from '#contract/notifications-recipients';
import { call } from '#src/lib/api';
import { useRead } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { usePaging } from '#src/lib/use-list-params';
import { PageLinks } from '#src/shared/list-pages';
import { Button } from '#src/ui/button';
import { confirm, html } from '#src/ui/confirm-store';
import { EmptyState } from '#src/ui/empty-state';
import { Card, Muted, Row, Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { useLifecycle } from '../lifecycle';
import { AddContactDialog } from './add-contact-dialog';
import { AddListDialog } from './add-list-dialog';
import { editRecipients } from './edit-recipients';
import { NoAddressNotice } from './no-address-notice';
import { RecipientTable } from './recipient-table';

export function RecipientsStep({ notification }: { notification: Notification }): ReactElement {
  const { notification_id } = notification;
  const { state, start } = useLifecycle();
  const [adding, setAdding] = useState<'lists' | { entity: Recipient | null } | null>(null);
  const query = useRead(
    '/api/notification/recipients_get',
    { notification_id, list_type: 'everything', ...usePaging() },
    { keepPrevious: true },
  );
  const hasRecipients = Boolean(query.data?.total);
  const close = (): void => setAdding(null);

  const clear = (): void =>
    confirm({
      txt: html`Clear the recipient list? The contacts themselves are kept.`,
      confirmBtnLabel: 'Clear the list',
      cb: (confirmed) =>
        confirmed && start('save', editRecipients({ notification_id, recipient_list_function: 'clear_list' })),
    });
  const createQueue = (): void => start('create', () => call('/api/notification/que_create', { notification_id }));

  return (
    <Stack $gap={3}>
      {useCan('user') && (
        <Row $spread>
          <Row>
            <Button onClick={() => setAdding('lists')}>
              <ListPlus /> Add lists
            </Button>
            <Button onClick={() => setAdding({ entity: null })}>
              <UserPlus /> Add a contact
            </Button>
            {hasRecipients && (
              <Button $look="quiet" onClick={clear}>
                Clear
              </Button>
            )}
          </Row>
          <Row $gap={3}>
            <Muted>Creating the queue sends nothing.</Muted>
            <Button $look="primary" disabled={!hasRecipients} busy={state.hasTag('create')} onClick={createQueue}>
              Create queue
            </Button>
          </Row>
        </Row>
      )}
      <Loaded query={query}>
        {({ notification_recipient_list: recipients, total, without_address }) =>
          total === 0 ? (
            <Card>
              <EmptyState icon={Users} title="No recipients yet">
                Add a list made from your contracts, such as the customers who must consent, or choose single contacts.
              </EmptyState>
            </Card>
          ) : (
            <>
              <NoAddressNotice entities={without_address} />
              <RecipientTable
                notification={notification}
                recipients={recipients}
                onChooseContact={(entity) => setAdding({ entity })}
              />
              <PageLinks total={total} />
            </>
          )
        }
      </Loaded>
      {adding === 'lists' && <AddListDialog notification={notification} onClose={close} />}
      {adding && adding !== 'lists' && <AddContactDialog notification={notification} {...adding} onClose={close} />}
    </Stack>
  );
}
