import { BellRing, Download, MailSearch } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import type { Notification } from '#contract/notifications';
import type { AnswerOutcome, SentGroup } from '#contract/notifications-sent';
import { countOf } from '#contract/rules/count-of';
import { isIn, MOVING_STATES } from '#contract/rules/notifications';
import { call } from '#src/lib/api';
import { saveExport } from '#src/lib/download';
import { useAction, useRead } from '#src/lib/queries';
import { useCan } from '#src/lib/session';
import { usePaging } from '#src/lib/use-list-params';
import { ANSWER_WORDS } from '#src/shared/email-state';
import { PageLinks } from '#src/shared/list-pages';
import { Button } from '#src/ui/button';
import { confirm, html } from '#src/ui/confirm-store';
import { EmptyState } from '#src/ui/empty-state';
import { Card, Muted, Row, Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { Notice } from '#src/ui/notice';
import { toast } from '#src/ui/toast-store';
import { stepAddress } from '../addresses';
import { GoLivePanel } from '../go-live/go-live-panel';
import { hasGoLive } from '../go-live/use-go-live';
import { useLifecycle } from '../lifecycle';
import { AnswerFilter } from './answer-filter';
import { OutboxWarning } from './outbox-warning';
import { SentTable } from './sent-table';

const OUTCOMES = Object.keys(ANSWER_WORDS) as AnswerOutcome[];

const isReminding = ({ entity_emails_list }: SentGroup): boolean =>
  entity_emails_list.some(({ reminders }) => reminders.some(({ state }) => isIn(MOVING_STATES, state)));

async function remind(notification_id: string): Promise<void> {
  const { reminded } = await call('/api/notification/send_reminders', { notification_id });
  if (reminded > 0) toast(`${countOf(reminded, 'reminder')} queued`);
  else toast('Nobody can be reminded by email today', 'warning');
}

export function SentStep({ notification }: { notification: Notification }): ReactElement {
  const { notification_id } = notification;
  const { state, start } = useLifecycle();
  const asked = useSearchParams()[0].get('answer');
  const answer = OUTCOMES.find((outcome) => outcome === asked);
  const [cameForAnswers] = useState(answer !== undefined);
  const goLive = hasGoLive(notification) && <GoLivePanel notification={notification} />;
  const query = useRead(
    '/api/notification/show_sent_emails',
    { notification_id, answer, ...usePaging() },
    { keepPrevious: true, isPending: ({ sent_emails }) => sent_emails.some(isReminding) },
  );
  const evidence = useAction('/api/notification/export_evidence', saveExport);

  const confirmReminders = (): void =>
    confirm({
      txt: html`Send the notice again to those who have not answered? Nobody is reminded twice in a day, and no period
      starts anew.`,
      icon: 'refresh',
      confirmBtnLabel: 'Send reminders',
      cb: (confirmed) => confirmed && start('send', () => remind(notification_id)),
    });

  return (
    <Stack $gap={8}>
      {notification.stage === 'que' && (
        <Notice tone="warning">
          <p>
            <strong>Not everyone has been sent this.</strong> The rest are{' '}
            <Link to={stepAddress('que', notification_id)}>in the queue</Link>.
          </p>
        </Notice>
      )}
      <OutboxWarning notification={notification} />
      {!cameForAnswers && goLive}
      <Stack as="section" $gap={3} aria-label="Answers">
        <Row $spread>
          <div>
            <h2>Answers</h2>
            <Muted>Bounces go to the sender’s mailbox. Record any that you find there.</Muted>
          </div>
          <Row>
            {useCan('user') && (
              <Button disabled={!query.data?.answers.waiting} busy={state.hasTag('send')} onClick={confirmReminders}>
                <BellRing /> Remind
              </Button>
            )}
            <Button busy={evidence.isPending} onClick={() => evidence.mutate({ notification_id })}>
              <Download /> Export evidence
            </Button>
          </Row>
        </Row>
        <Loaded query={query}>
          {({ sent_emails, total, answers }) => (
            <>
              {OUTCOMES.some((outcome) => answers[outcome] > 0) && <AnswerFilter counts={answers} chosen={answer} />}
              {total === 0 ? (
                <Card>
                  <EmptyState icon={MailSearch} title="Nobody here">
                    No entity has this answer. Press the count again to see them all.
                  </EmptyState>
                </Card>
              ) : (
                <SentTable notification={notification} groups={sent_emails} />
              )}
              <PageLinks total={total} />
            </>
          )}
        </Loaded>
      </Stack>
      {cameForAnswers && goLive}
    </Stack>
  );
}
