import { AlarmClock, CalendarClock, Siren } from 'lucide-react';
import type { ReactElement } from 'react';
import { isOverdue } from '#contract/rules/due';
import { formatDate, formatInstant, today } from '#src/lib/format';
import { Badge } from '#src/ui/badge';

const zoneNames = new Intl.DateTimeFormat('en-GB', { timeZoneName: 'short' });

/** An incident shows its own time zone, which need not be the reader's. */
const zoneAt = (instant: string): string =>
  zoneNames.formatToParts(new Date(instant)).find(({ type }) => type === 'timeZoneName')?.value ?? '';

/** A day ends when it does for the reader. */
const hasPassed = (due: string): boolean => (due.includes('T') ? new Date(due) < new Date() : isOverdue(due, today()));

export function Due({ due, isNow }: { due: string; isNow?: boolean }): ReactElement {
  if (isNow)
    return (
      <Badge $tone="bad">
        <Siren /> Due now
      </Badge>
    );
  const when = due.includes('T') ? `${formatInstant(due)} ${zoneAt(due)}` : formatDate(due);
  const isLate = hasPassed(due);
  return (
    <Badge $tone={isLate ? 'bad' : 'neutral'} style={{ whiteSpace: 'normal' }}>
      {isLate ? <AlarmClock /> : <CalendarClock />} {isLate ? 'Was due' : 'Due'} {when}
    </Badge>
  );
}
