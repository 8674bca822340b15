import { useState, type ReactElement } from 'react';
import type { EmailRecord } from '#contract/notifications-sent';
import { NOTIFICATION_TYPE_LABELS } from '#contract/rules/notification-types';
import { isIn, UNSENT_STATES } from '#contract/rules/notifications';
import { formatInstant } from '#src/lib/format';
import { useCan } from '#src/lib/session';
import { addressOf, DeliveryBadge } from '#src/shared/email-state';
import { Button } from '#src/ui/button';
import { confirm, html } from '#src/ui/confirm-store';
import { Muted, Row, Stack } from '#src/ui/layout';
import { MoreMenu } from '#src/ui/more-menu';
import { Notice } from '#src/ui/notice';
import { useLifecycle } from '../lifecycle';
import { EditRecipientDialog } from './item-dialogs';
import { editItem, resolveEmail } from './tasks';

function Decision({ email: { email_id, email, message_id } }: { email: EmailRecord }): ReactElement {
  const { start } = useLifecycle();
  const resend = (): void =>
    confirm({
      txt: html`Send it to <strong>${email}</strong> again? If the first copy arrived, they may get it twice.`,
      icon: 'warning',
      confirmBtnLabel: 'Send again',
      cb: (confirmed) => confirmed && start('send', resolveEmail({ email_id, function: 'resend' })),
    });
  const accept = (): void =>
    confirm({
      txt: html`Record that the email to <strong>${email}</strong> arrived? The record will name you, and cannot be
        edited.`,
      icon: 'warning',
      confirmBtnLabel: 'It arrived',
      cb: (confirmed) => confirmed && start('save', resolveEmail({ email_id, function: 'mark_accepted' })),
    });
  return (
    <Notice tone="warning">
      <p>
        The mail server gave no reply, so this email may or may not have arrived. Ask the recipient, or look in the
        server’s log for <samp>{message_id}</samp>.
      </p>
      {useCan('user') && (
        <Row>
          <Button $small onClick={resend}>
            Send again
          </Button>
          <Button $small onClick={accept}>
            It arrived
          </Button>
        </Row>
      )}
    </Notice>
  );
}

export function RecipientRow({
  ids,
  email,
}: {
  ids: { notification_id: string; entity_id: string };
  email: EmailRecord;
}): ReactElement {
  const { start } = useLifecycle();
  const [isEditing, setIsEditing] = useState(false);
  const mayChange = useCan('user') && isIn(UNSENT_STATES, email.state);
  const remove = (): void =>
    start('save', editItem({ ...ids, function: 'delete_contact', contact_id: email.contact_id }));
  const nextTry = email.next_attempt_at && `Next try: ${formatInstant(email.next_attempt_at)}`;
  return (
    <Stack as="li" $gap={2}>
      <Row $spread>
        <Stack $gap={0} style={{ flex: '1 1 0', overflowWrap: 'anywhere' }}>
          {addressOf(email)}
          <Muted>
            {[`Buttons: ${NOTIFICATION_TYPE_LABELS[email.notification_type]}`, email.detail, nextTry]
              .filter(Boolean)
              .join(' · ')}
          </Muted>
        </Stack>
        <DeliveryBadge email={email} />
        {mayChange && (
          <MoreMenu
            small
            label={`Change ${email.email}`}
            actions={{ 'Edit recipient': () => setIsEditing(true), 'Remove recipient': remove }}
          />
        )}
      </Row>
      {email.state === 'unknown' && <Decision email={email} />}
      {isEditing && <EditRecipientDialog ids={ids} email={email} onClose={() => setIsEditing(false)} />}
    </Stack>
  );
}
