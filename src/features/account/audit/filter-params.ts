import type { AuditFilter } from '#contract/audit';
import { calendarDate, recordId } from '#contract/fields';
import { EVENT_KINDS } from '#contract/rules/audit';

/** Midnight in the reader's time zone, so that the days are those that the list shows. */
function startOfDay(day: string | null, daysLater = 0): string | undefined {
  if (!calendarDate.safeParse(day).success) return undefined;
  const date = new Date(`${day}T00:00`);
  date.setDate(date.getDate() + daysLater);
  return date.getFullYear() < 9999 ? date.toISOString() : undefined;
}

/** What cannot be read is passed over. */
export function filterOf(params: URLSearchParams, txt: string): AuditFilter {
  return {
    kind: EVENT_KINDS.find((kind) => kind === params.get('kind')),
    actor_id: recordId('user').safeParse(params.get('user')).data,
    from: startOfDay(params.get('from')),
    before: startOfDay(params.get('until'), 1),
    txt: txt || undefined,
  };
}
