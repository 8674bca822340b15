import type { ReactElement } from 'react';
import type { Notification } from '#contract/notifications';
import { countOf } from '#contract/rules/count-of';
import { useRead } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { Button } from '#src/ui/button';
import { confirm, html } from '#src/ui/confirm-store';
import { Notice } from '#src/ui/notice';
import { useLifecycle } from '../lifecycle';
import { sendMail } from '../queue/tasks';

export function OutboxWarning({
  notification: { notification_id, progress },
}: {
  notification: Notification;
}): ReactElement | null {
  const { start } = useLifecycle();
  const mayWrite = useCan('user');
  const hasServer = useRead('/api/mail/get_status', {}).data?.has_mail_server;
  if (progress.outbox === 0) return null;

  const deliver = (): void =>
    confirm({
      txt: html`Send ${countOf(progress.outbox, 'email')} now? Each keeps the words and dates that it was written with.`,
      icon: 'warning',
      confirmBtnLabel: 'Send',
      cb: (confirmed) => confirmed && start('send', sendMail({ notification_id, function: 'send_outbox' })),
    });

  return (
    <Notice tone="warning">
      <p>
        <strong>{countOf(progress.outbox, 'email was', 'emails were')} not delivered</strong>, because no mail server
        was set. You can download each from the outbox, send it yourself, and record it as served.
      </p>
      {mayWrite && hasServer && (
        <Button $small onClick={deliver}>
          Deliver them now
        </Button>
      )}
    </Notice>
  );
}
