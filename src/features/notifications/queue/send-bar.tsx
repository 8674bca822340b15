import { Send } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Notification } from '#contract/notifications';
import { countIn, EMAIL_STATES, MOVING_STATES, UNSENT_STATES } from '#contract/rules/notifications';
import { call } from '#src/lib/api';
import { useCan } from '#src/lib/session';
import { Button } from '#src/ui/button';
import { confirm, html } from '#src/ui/confirm-store';
import { Card, Muted, Row, Stack } from '#src/ui/layout';
import { MoreMenu } from '#src/ui/more-menu';
import { ProgressBar } from '#src/ui/progress';
import { useLifecycle } from '../lifecycle';
import { ProgressBadges } from '../progress-badges';
import { BlanksDialog } from './blanks-dialog';
import { sendMail } from './tasks';
import { useConfirmSend } from './use-confirm-send';

function headline({ progress }: Notification): [title: string, advice: string] {
  if (countIn(progress, MOVING_STATES) > 0)
    return ['Sending', 'You can leave this page. Sending goes on, also after a restart.'];
  if (progress.unknown + progress.failed > 0)
    return ['Some emails need you', 'Each one below says what happened to it.'];
  if (progress.held < countIn(progress, EMAIL_STATES)) return ['Partly sent', 'The messages below have not been sent.'];
  return ['Nothing has been sent yet', 'Creating the queue sent no email. Check the messages, then send one or all.'];
}

export function SendBar({ notification }: { notification: Notification }): ReactElement {
  const { notification_id, progress } = notification;
  const { state, start } = useLifecycle();
  const confirmSend = useConfirmSend(notification);
  const [isFilling, setIsFilling] = useState(false);
  const [total, unsent, moving] = [EMAIL_STATES, UNSENT_STATES, MOVING_STATES].map((states) =>
    countIn(progress, states),
  ) as [number, number, number];
  const [title, advice] = headline(notification);

  const backToDraft = (): void =>
    confirm({
      txt: html`Turn this back into a draft? Changes made to single messages and recipients in the queue will be lost.`,
      icon: 'warning',
      confirmBtnLabel: 'Back to draft',
      cb: (confirmed) => confirmed && start('save', () => call('/api/notification/que_cancel', { notification_id })),
    });

  return (
    <Card $padded>
      <Stack $gap={3}>
        <Row $spread $gap={3}>
          <Stack $gap={0.5}>
            <h2 aria-live="polite">{title}</h2>
            <Muted>{advice}</Muted>
          </Stack>
          {useCan('user') && (
            <Row>
              <MoreMenu
                label="More for this queue"
                actions={{
                  'Fill in the blanks': () => setIsFilling(true),
                  'Back to draft': unsent === total && backToDraft,
                  'Try waiting emails now': progress.queued > 0 && (() => confirmSend()),
                }}
              />
              {moving > 0 && (
                <Button onClick={() => start('save', sendMail({ notification_id, function: 'stop' }))}>
                  Stop sending
                </Button>
              )}
              <Button $look="primary" disabled={unsent === 0} busy={state.hasTag('send')} onClick={() => confirmSend()}>
                <Send /> Send all
              </Button>
            </Row>
          )}
        </Row>
        {moving > 0 && (
          <ProgressBar
            aria-label="Emails dealt with"
            max={total - progress.held}
            value={total - progress.held - moving}
          />
        )}
        <Row $gap={1}>
          <ProgressBadges progress={progress} />
        </Row>
      </Stack>
      {isFilling && <BlanksDialog notification={notification} onClose={() => setIsFilling(false)} />}
    </Card>
  );
}
