import type { Notification } from '#contract/notifications';
import type { NamedEntity } from '#contract/notifications-recipients';
import { countOf } from '#contract/rules/count-of';
import { countIn, UNSENT_STATES } from '#contract/rules/notifications';
import { useRead } from '#src/lib/queries';
import { confirm, html } from '#src/ui/confirm-store';
import { useGoLive } from '../go-live/use-go-live';
import { useLifecycle } from '../lifecycle';
import { sendMail } from './tasks';

const NAMED = 5;

/**
 * Sends one entity's message, or all. A single send asks too: it selects the next item, which the second half of a
 * double click would otherwise send unread.
 */
export function useConfirmSend(notification: Notification): (entity?: NamedEntity) => void {
  const { notification_id, progress } = notification;
  const { start } = useLifecycle();
  const hasNoServer = useRead('/api/mail/get_status', {}).data?.has_mail_server === false;
  const clearances = useGoLive(notification).data?.entities ?? [];

  return (entity) => {
    const late = clearances.filter(
      (one) => one.too_late && one.standing === 'not_sent' && (!entity || one.entity_id === entity.entity_id),
    );
    const names = late
      .slice(0, NAMED)
      .map(({ entity_name }) => entity_name)
      .join(', ');
    const others = late.length > NAMED ? ` and ${late.length - NAMED} more` : '';
    const what = entity
      ? `the message to ${entity.entity_name}`
      : countOf(countIn(progress, UNSENT_STATES) + progress.queued, 'email');
    const order = entity
      ? ({ function: 'send_single', entity_id: entity.entity_id } as const)
      : ({ function: 'send_all' } as const);
    confirm({
      txt: html`Send ${what} now?
        ${hasNoServer ? 'No mail server is set, so nothing will get past the outbox.' : 'An email cannot be called back.'}
        <strong>${names && `${names}${others} would be told too late for the intended start.`}</strong>`,
      icon: 'warning',
      confirmBtnLabel: 'Send',
      cb: (confirmed) => confirmed && start('send', sendMail({ notification_id, ...order })),
    });
  };
}
