import {
  Check,
  CheckCheck,
  CircleHelp,
  CircleX,
  Clock,
  Hand,
  Inbox,
  MailX,
  Pause,
  Send,
  type LucideIcon,
} from 'lucide-react';
import type { ReactElement } from 'react';
import type { AnswerOutcome, EmailRecord } from '#contract/notifications-sent';
import { STATE_WORDS, type EmailState } from '#contract/rules/notifications';
import { formatDate, formatInstant } from '#src/lib/format';
import { Badge } from '#src/ui/badge';
import type { Tone } from '#src/ui/theme';

type Look = [Tone, LucideIcon];

const STATES: Record<EmailState, Look> = {
  held: ['neutral', Pause],
  queued: ['neutral', Clock],
  sending: ['neutral', Send],
  failed: ['bad', CircleX],
  unknown: ['warning', CircleHelp],
  accepted: ['good', Check],
  by_hand: ['good', Hand],
  outbox: ['warning', Inbox],
};

const ANSWERS: Record<AnswerOutcome, Look> = {
  confirmed: ['good', Check],
  agreed: ['good', CheckCheck],
  objected: ['bad', CircleX],
  waiting: ['neutral', Clock],
};

export const ANSWER_WORDS: Record<AnswerOutcome, string> = {
  confirmed: 'Confirmed',
  agreed: 'Agreed',
  objected: 'Objected',
  waiting: 'Waiting',
};

export function LookBadge({ look: [tone, Icon], children }: { look: Look; children: string }): ReactElement {
  return (
    <Badge $tone={tone}>
      <Icon /> {children}
    </Badge>
  );
}

export function StateBadge({ state, count }: { state: EmailState; count?: number }): ReactElement {
  const word = STATE_WORDS[state];
  return (
    <LookBadge look={STATES[state]}>{count ? `${count.toLocaleString('en')} ${word.toLowerCase()}` : word}</LookBadge>
  );
}

/** Beside a recipient's name, a bare "Accepted" would read as their consent. */
export function DeliveryBadge({ email: { state, bounced_at } }: { email: EmailRecord }): ReactElement {
  if (bounced_at) return <LookBadge look={['bad', MailX]}>Bounced</LookBadge>;
  if (state === 'accepted') return <LookBadge look={['neutral', Check]}>Accepted by mail server</LookBadge>;
  return <StateBadge state={state} />;
}

/** Nothing, for an email that asked nothing or has reached nobody. */
export function AnswerBadge({ email }: { email: EmailRecord }): ReactElement | null {
  const isAwaited = email.notification_type > 1 && email.sent_at !== null && !email.bounced_at;
  const outcome = email.response ?? (isAwaited ? 'waiting' : null);
  return outcome && <LookBadge look={ANSWERS[outcome]}>{ANSWER_WORDS[outcome]}</LookBadge>;
}

/** Of a notice served by hand, only the day is known. */
export function sentWhen({ state, sent_at }: EmailRecord): string | null {
  return sent_at && (state === 'by_hand' ? formatDate(sent_at.slice(0, 10)) : formatInstant(sent_at));
}

export const addressOf = ({ name, email }: Pick<EmailRecord, 'name' | 'email'>): string =>
  name && email ? `${name} <${email}>` : name || email;
