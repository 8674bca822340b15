import { AlarmClock, CalendarClock } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatDate, formatInstant } from '#src/lib/format';
import { Badge } from '#src/ui/badge';

/** A day ends when it does for the reader. */
const hasPassed = (due: string): boolean => new Date(due.includes('T') ? due : `${due}T23:59:59.999`) < new Date();

export function Due({ due }: { due: string }): ReactElement {
  const when = due.includes('T') ? formatInstant(due) : formatDate(due);
  const isLate = hasPassed(due);
  return (
    <Badge $tone={isLate ? 'bad' : 'neutral'} style={{ whiteSpace: 'normal' }}>
      {isLate ? <AlarmClock /> : <CalendarClock />} {isLate ? 'Was due' : 'Due'} {when}
    </Badge>
  );
}
