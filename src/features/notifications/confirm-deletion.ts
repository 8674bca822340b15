import type { NotificationSummary } from '#contract/notifications';
import { CLOSED_STATES, countIn } from '#contract/rules/notifications';
import { confirm, html } from '#src/ui/confirm-store';

export function confirmDeletion({ notification_name, progress }: NotificationSummary, onConfirmed: () => void): void {
  const consequence =
    countIn(progress, CLOSED_STATES) > 0
      ? 'What was sent stays on record with each entity, and its recipients can still answer.'
      : 'Nothing of it has been sent. This cannot be undone.';
  confirm({
    txt: html`Delete <strong>${notification_name}</strong>? ${consequence}`,
    confirmBtnLabel: 'Delete',
    cb: (confirmed) => confirmed && onConfirmed(),
  });
}
