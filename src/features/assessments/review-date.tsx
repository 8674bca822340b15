import type { ReactNode } from 'react';
import { isDue } from '#contract/rules/due';
import { formatDate, today } from '#src/lib/format';
import { Due } from '#src/shared/due';

/** It stands out from the day on which it becomes an action item. */
export function ReviewDate({ day }: { day: string }): ReactNode {
  return isDue(day, today()) ? <Due due={day} /> : formatDate(day);
}
