import { Pencil } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Notification } from '#contract/notifications';
import type { QueueItem } from '#contract/notifications-queue';
import { buttonsOf, isIn, OPEN_STATES, UNSENT_STATES } from '#contract/rules/notifications';
import { useCan } from '#src/lib/session';
import { LetterView } from '#src/shared/letter-view';
import { Button } from '#src/ui/button';
import { confirm, html } from '#src/ui/confirm-store';
import { Card, Muted, Row, Stack } from '#src/ui/layout';
import { MoreMenu } from '#src/ui/more-menu';
import { Notice } from '#src/ui/notice';
import { TermsDialog } from '../go-live/terms-dialog';
import { useGoLive } from '../go-live/use-go-live';
import { useLifecycle } from '../lifecycle';
import { BlanksDialog } from './blanks-dialog';
import { AddRecipientDialog, MessageDialog, ServiceDialog } from './item-dialogs';
import { RecipientRow } from './recipient-row';
import { editItem } from './tasks';
import { useConfirmSend } from './use-confirm-send';

export function ItemPanel({ notification, item }: { notification: Notification; item: QueueItem }): ReactElement {
  const { state, start } = useLifecycle();
  const confirmSend = useConfirmSend(notification);
  const mayWrite = useCan('user');
  const [dialog, setDialog] = useState<'message' | 'recipient' | 'service' | 'blanks' | 'terms' | null>(null);
  const { entity_name, preview } = item;
  const ids = { notification_id: notification.notification_id, entity_id: item.entity_id };
  const shared = { ids, onClose: () => setDialog(null) };
  const clearance = useGoLive(notification).data?.entities.find(({ entity_id }) => entity_id === item.entity_id);
  const emails = Object.values(item.recipient_list);
  const hasUnsent = emails.some((email) => isIn(UNSENT_STATES, email.state));
  const type =
    emails.find((email) => isIn(OPEN_STATES, email.state))?.notification_type ?? (notification.button_type || 1);

  // A blank in square brackets has no field of its own.
  const isInText = preview.unfilled.every(
    (blank) => blank.startsWith('[') && item.notification_subject.concat(item.notification_main_text).includes(blank),
  );

  const remove = (): void =>
    confirm({
      txt: html`Remove <strong>${entity_name}</strong> from the queue? What has not been sent to them will not be.`,
      confirmBtnLabel: 'Remove',
      cb: (confirmed) => confirmed && start('remove', editItem({ ...ids, function: 'delete_entity' })),
    });

  return (
    <Card as="section" $padded aria-label="Selected message">
      <Stack>
        <Row $spread>
          <h2>{entity_name}</h2>
          {mayWrite && (
            <Row>
              <MoreMenu
                label={`More for ${entity_name}`}
                actions={{
                  'Add a recipient': () => setDialog('recipient'),
                  'Record as served another way': () => setDialog('service'),
                  'Set terms': clearance !== undefined && (() => setDialog('terms')),
                  'Remove from the queue': remove,
                }}
              />
              <Button disabled={!hasUnsent && emails.length > 0} onClick={() => setDialog('message')}>
                <Pencil /> Edit
              </Button>
              <Button
                disabled={!hasUnsent || preview.unfilled.length > 0}
                busy={state.hasTag('send')}
                onClick={() => confirmSend(item)}
              >
                Send this one
              </Button>
            </Row>
          )}
        </Row>
        {emails.length === 0 ? (
          <Row>
            <Muted>There is no email address to send this to.</Muted>
            {mayWrite && (
              <Button $small onClick={() => setDialog('recipient')}>
                Add a recipient
              </Button>
            )}
          </Row>
        ) : (
          <Stack as="ul" $gap={3} aria-label="Recipients">
            {emails.map((email) => (
              <RecipientRow key={email.contact_id} ids={ids} email={email} />
            ))}
          </Stack>
        )}
        {preview.unfilled.length > 0 && (
          <Notice tone="warning">
            <p>
              <strong>This cannot be sent yet.</strong> Still to fill in: {preview.unfilled.join(', ')}
            </p>
            {isInText && (
              <p>Press Edit to change this message, or turn the queue back into a draft to change them all.</p>
            )}
            {mayWrite && !isInText && (
              <Button $small onClick={() => setDialog('blanks')}>
                Fill in the blanks
              </Button>
            )}
          </Notice>
        )}
        <LetterView
          {...preview}
          caption={item.is_edited ? 'Edited for this entity' : undefined}
          buttons={buttonsOf(type, notification.confirmation_button_text).map(({ label }) => label)}
        />
      </Stack>
      {dialog === 'message' && <MessageDialog {...shared} item={item} />}
      {dialog === 'recipient' && (
        <AddRecipientDialog {...shared} name={entity_name} taken={Object.keys(item.recipient_list)} type={type} />
      )}
      {dialog === 'service' && <ServiceDialog {...shared} name={entity_name} />}
      {dialog === 'terms' && clearance && (
        <TermsDialog notificationId={ids.notification_id} entities={[clearance]} onClose={shared.onClose} />
      )}
      {dialog === 'blanks' && (
        <BlanksDialog
          notification={notification}
          wording={{ subject: item.notification_subject, html: item.notification_main_text }}
          onClose={shared.onClose}
        />
      )}
    </Card>
  );
}
