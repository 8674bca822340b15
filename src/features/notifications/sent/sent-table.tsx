import { useState, type ReactElement } from 'react';
import type { Notification } from '#contract/notifications';
import type { NamedEntity } from '#contract/notifications-recipients';
import type { EmailRecord, SentGroup } from '#contract/notifications-sent';
import { entityAnswer, offersConsent, STATE_WORDS } from '#contract/rules/notifications';
import { formatDate } from '#src/lib/format';
import { useCan } from '#src/lib/session';
import { addressOf, AnswerBadge, DeliveryBadge, sentWhen } from '#src/shared/email-state';
import { SentEmailDialog } from '#src/shared/sent-email-dialog';
import { Button } from '#src/ui/button';
import { confirm, html } from '#src/ui/confirm-store';
import { Muted, Row } from '#src/ui/layout';
import { MoreMenu } from '#src/ui/more-menu';
import { RowLink, Table, type Column } from '#src/ui/table';
import { useGoLive } from '../go-live/use-go-live';
import { useLifecycle } from '../lifecycle';
import { OutboxDialog } from '../mail/outbox-dialog';
import { AddRecipientDialog, ServiceDialog } from '../queue/item-dialogs';
import { resolveEmail } from '../queue/tasks';
import { AnswerDialog } from './answer-dialog';
import { SettleDialog } from './settle-dialog';

type SentEmail = EmailRecord & NamedEntity;

function reminderInWords({ reminders }: EmailRecord): string | undefined {
  const last = reminders.at(-1);
  return (
    last &&
    (last.sent_at ? `Reminded ${formatDate(last.sent_at)}` : `Reminder: ${STATE_WORDS[last.state].toLowerCase()}`)
  );
}

function Actions({ notification, email }: { notification: Notification; email: SentEmail }): ReactElement {
  const { start } = useLifecycle();
  const [dialog, setDialog] = useState<'record' | 'answer' | 'recipient' | 'service' | 'outbox' | null>(null);
  const { email_id, entity_id, entity_name, sent_at, bounced_at } = email;
  const ids = { notification_id: notification.notification_id, entity_id };
  const onClose = (): void => setDialog(null);
  const markBounced = (): void =>
    confirm({
      txt: html`Record that the notice to <strong>${addressOf(email)}</strong> came back undelivered? It will no longer
        count as given.`,
      icon: 'warning',
      confirmBtnLabel: 'Record the bounce',
      cb: (confirmed) => confirmed && start('save', resolveEmail({ email_id, function: 'mark_bounced' })),
    });

  return (
    <Row $gap={1}>
      <Button $small aria-label={`View the notice to ${entity_name}`} onClick={() => setDialog('record')}>
        View
      </Button>
      {useCan('user') && (
        <MoreMenu
          small
          label={`More for ${entity_name}`}
          actions={{
            'Open in the outbox': email.state === 'outbox' && (() => setDialog('outbox')),
            'Record an answer': sent_at !== null && (() => setDialog('answer')),
            'Record a bounce': sent_at !== null && !bounced_at && markBounced,
            'Queue it for another address': () => setDialog('recipient'),
            'Record as served another way': () => setDialog('service'),
          }}
        />
      )}
      {dialog === 'record' && <SentEmailDialog emailId={email_id} onClose={onClose} />}
      {dialog === 'outbox' && <OutboxDialog id={email_id} onClose={onClose} />}
      {dialog === 'answer' && <AnswerDialog email={email} onClose={onClose} />}
      {dialog === 'recipient' && (
        <AddRecipientDialog
          ids={ids}
          name={entity_name}
          taken={[email.contact_id]}
          type={email.notification_type}
          onClose={onClose}
        />
      )}
      {dialog === 'service' && <ServiceDialog ids={ids} name={entity_name} onClose={onClose} />}
    </Row>
  );
}

function AnswerCell({ notification, email }: { notification: Notification; email: SentEmail }): ReactElement {
  const [isSettling, setSettling] = useState(false);
  const mayWrite = useCan('user');
  const clearance = useGoLive(notification).data?.entities.find(({ entity_id }) => entity_id === email.entity_id);
  const isExempt = clearance?.standing === 'exempt';
  const isNoticeEnough = clearance?.terms_set_by_hand && clearance.terms.kind === 'notice';
  const lacksConsent = offersConsent(email) && !entityAnswer([email]) && !isExempt && !isNoticeEnough;
  return (
    <>
      <Row $gap={1}>
        <AnswerBadge email={email} />
        {lacksConsent && <Muted>Consent is needed</Muted>}
        {mayWrite && email.response === 'objected' && !isExempt && (
          <Button $small aria-label={`Settle the objection of ${email.entity_name}`} onClick={() => setSettling(true)}>
            Settle
          </Button>
        )}
      </Row>
      <Muted>{email.response ? email.response_reason : reminderInWords(email)}</Muted>
      {isExempt && (
        <Muted>
          <strong>Settled:</strong> the sub-processor gets none of their data.
        </Muted>
      )}
      {isSettling && <SettleDialog notification={notification} email={email} onClose={() => setSettling(false)} />}
    </>
  );
}

export function SentTable({ notification, groups }: { notification: Notification; groups: SentGroup[] }): ReactElement {
  const columns: Column<SentEmail>[] = [
    {
      heading: 'Recipient',
      cell: (email) => (
        <>
          <RowLink to={`/entity/${email.entity_id}/history`}>{email.entity_name}</RowLink>
          <Muted>{addressOf(email)}</Muted>
        </>
      ),
    },
    {
      heading: 'Delivery',
      width: '22%',
      cell: (email) => (
        <>
          <DeliveryBadge email={email} />
          <Muted>{sentWhen(email)}</Muted>
        </>
      ),
    },
    {
      heading: 'Answer',
      width: '31%',
      cell: (email) => <AnswerCell notification={notification} email={email} />,
    },
    {
      heading: 'Actions',
      width: '12%',
      isActions: true,
      cell: (email) => <Actions notification={notification} email={email} />,
    },
  ];
  const emails = groups.flatMap(({ entity_emails_list, ...entity }) =>
    entity_emails_list.map((email) => ({ ...email, ...entity })),
  );
  return <Table label="Sent emails" columns={columns} items={emails} keyOf={({ email_id }) => email_id} />;
}
