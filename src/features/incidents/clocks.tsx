import { AlarmClock, Clock, Siren } from 'lucide-react';
import { useSyncExternalStore, type ReactElement } from 'react';
import { LookBadge } from '#src/shared/email-state';
import { formatSpan } from './format-span';

const SOON_MS = 12 * 3_600_000;

function watchTime(tick: () => void): () => void {
  const timer = setInterval(tick, 250);
  return () => clearInterval(timer);
}

/** In whole seconds, so that the clocks on a page turn together. */
export const useNow = (): number => useSyncExternalStore(watchTime, () => Math.floor(Date.now() / 1000) * 1000);

/** Null is a duty without a fixed period. */
export function Countdown({ dueAt }: { dueAt: string | null }): ReactElement {
  const now = useNow();
  if (!dueAt) return <LookBadge look={['bad', Siren]}>Notify now</LookBadge>;
  const left = Date.parse(dueAt) - now;
  if (left < 0) return <LookBadge look={['bad', AlarmClock]}>{`Overdue by ${formatSpan(-left)}`}</LookBadge>;
  return <LookBadge look={[left < SOON_MS ? 'warning' : 'neutral', Clock]}>{`${formatSpan(left)} left`}</LookBadge>;
}
