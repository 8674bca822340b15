import type { ReactElement } from 'react';
import { STATE_WORDS } from '#contract/rules/notifications';
import { formatDate, formatInstant } from '#src/lib/format';
import { useRead } from '#src/lib/queries';
import { Dialog } from '#src/ui/dialog';
import { TypedText } from '#src/ui/item-list';
import { Muted, Row, Stack } from '#src/ui/layout';
import { Loaded } from '#src/ui/loaded';
import { Notice } from '#src/ui/notice';
import { addressOf, ANSWER_WORDS, DeliveryBadge, sentWhen } from './email-state';
import { LetterView } from './letter-view';

export function SentEmailDialog({ emailId, onClose }: { emailId: string; onClose: () => void }): ReactElement {
  const query = useRead('/api/notification/get_email', { email_id: emailId });
  return (
    <Dialog title="Record of the notice" wide onClose={onClose}>
      <Loaded query={query}>
        {(email) => (
          <>
            <Stack $gap={1}>
              <Row>
                <DeliveryBadge email={email} /> {sentWhen(email)}
              </Row>
              <Muted>{[email.detail, email.message_id].filter(Boolean).join(' · ')}</Muted>
              {email.reminders.map(({ email_id, state, sent_at, detail }) => (
                <Muted key={email_id}>
                  Reminder: {sent_at ? formatInstant(sent_at) : `${STATE_WORDS[state]}. ${detail}`}
                </Muted>
              ))}
            </Stack>
            {email.answers.map(({ response, reason, answered_at, recorded_by }, index) => (
              <Notice key={index} tone={response === 'objected' ? 'warning' : 'good'}>
                <p>
                  <strong>{ANSWER_WORDS[response]}</strong>{' '}
                  {recorded_by === null
                    ? `through the link on ${formatInstant(answered_at)}`
                    : `on ${formatDate(answered_at.slice(0, 10))}, as recorded by ${recorded_by}`}
                </p>
                {reason && <TypedText>{reason}</TypedText>}
              </Notice>
            ))}
            <LetterView
              subject={email.notification_subject}
              html={email.notification_main_text}
              caption={`To ${addressOf(email)}`}
              buttons={email.buttons}
            />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
