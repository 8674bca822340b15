import { AlarmClock, Ban, Check, MailX, Scale } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { Attempt, Duty } from '#contract/incident-duties';
import { isOpen, toldWhen } from '#contract/rules/incidents';
import { isIn, OPEN_STATES } from '#contract/rules/notifications';
import { spellInstant } from '#contract/rules/time-zones';
import { LookBadge, StateBadge } from '#src/shared/email-state';
import { TypedText } from '#src/ui/item-list';
import { Muted, Row, Stack } from '#src/ui/layout';
import { noticeAddress } from '../addresses';
import { Countdown } from '../clocks';
import { useIncident } from '../use-incident';

interface Props {
  duty: Duty;
  attempt?: Attempt | null;
  /** Owed only if the risk is high, so what is due now is the decision. */
  isConditional?: boolean;
}

function Standing({ duty, isConditional }: Props): ReactElement {
  if (isOpen(duty) && isConditional) return <LookBadge look={['warning', Scale]}>Decide now</LookBadge>;
  if (isOpen(duty)) return <Countdown dueAt={duty.due_at} />;
  if (duty.standing === 'not_notified') return <LookBadge look={['neutral', Ban]}>Decided not to notify</LookBadge>;
  if (duty.is_late) return <LookBadge look={['warning', AlarmClock]}>Told late</LookBadge>;
  return <LookBadge look={['good', Check]}>Told</LookBadge>;
}

function LatestAttempt({ attempt: { notification_id, state } }: { attempt: Attempt }): ReactElement {
  const stage = state !== 'bounced' && isIn(OPEN_STATES, state) ? 'que' : 'sent';
  return (
    <Row $gap={1.5}>
      <Muted>
        <Link to={noticeAddress(stage, notification_id)}>Latest notice</Link>
      </Muted>
      {state === 'bounced' ? <LookBadge look={['bad', MailX]}>Bounced</LookBadge> : <StateBadge state={state} />}
    </Row>
  );
}

/** The clock while it runs, and afterwards who was told when, or why not. */
export function DutyCell({ duty, attempt, isConditional }: Props): ReactElement {
  const { time_zone } = useIncident();
  const { due_at, standing, tellings, outcome } = duty;
  return (
    <Stack $gap={1} style={{ alignItems: 'flex-start' }}>
      <Standing duty={duty} isConditional={isConditional} />
      {due_at && isOpen(duty) && <p>Due {spellInstant(due_at, time_zone)}</p>}
      {tellings.map((telling, index) => (
        <div key={index}>
          {toldWhen(telling, time_zone)}
          <Muted as={TypedText}>{`${telling.how}${telling.confirmed ? ' (receipt confirmed)' : ''}`}</Muted>
        </div>
      ))}
      {due_at && duty.is_late && <Muted>Was due {spellInstant(due_at, time_zone)}</Muted>}
      {outcome?.kind === 'told' && outcome.late_reason && (
        <Muted as={TypedText}>Reasons for the delay: {outcome.late_reason}</Muted>
      )}
      {outcome?.kind === 'not_notified' && standing === 'not_notified' && (
        <Muted as={TypedText}>
          {`${outcome.reason}\n${outcome.recorded_by ?? 'Proviso'}, ${spellInstant(outcome.recorded_at, time_zone)}`}
        </Muted>
      )}
      {attempt && <LatestAttempt attempt={attempt} />}
    </Stack>
  );
}
