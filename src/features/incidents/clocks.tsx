import { AlarmClock, Clock, Siren } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { LookBadge } from '#src/shared/email-state';
import { formatSpan } from './format-span';

const SOON_MS = 12 * 3_600_000;

export function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return now;
}

/** Null is a duty without a fixed period. */
export function Countdown({ dueAt }: { dueAt: string | null }): ReactElement {
  const now = useNow();
  if (!dueAt) return <LookBadge look={['bad', Siren]}>Notify now</LookBadge>;
  const left = Date.parse(dueAt) - now;
  if (left < 0) return <LookBadge look={['bad', AlarmClock]}>{`Overdue by ${formatSpan(-left)}`}</LookBadge>;
  return <LookBadge look={[left < SOON_MS ? 'warning' : 'neutral', Clock]}>{`${formatSpan(left)} left`}</LookBadge>;
}
