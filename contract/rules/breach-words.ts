import type { BreachContact, BreachTerm } from '../breach-list';
import type { Clock } from './breach-deadlines';
import { formatPeriod } from './finding-words';

const TRIGGERS: Partial<Record<string, string>> = {
  awareness: ' of becoming aware',
  confirmation: ' of confirming it',
  suspicion: ' of suspecting it',
  occurrence: ' of its happening',
};

const WITHOUT_A_PERIOD = {
  read: 'Without undue delay',
  unread: 'Contract not read',
  no_contract: 'No contract on file',
} as const;

/** Such as "Within 48 hours of becoming aware". */
export function termInWords({ contract, time_period, trigger, tags }: BreachTerm): string {
  if (!time_period) return WITHOUT_A_PERIOD[contract];
  const softly = tags.includes('soft') ? ', where feasible' : '';
  return `Within ${formatPeriod(time_period)}${TRIGGERS[trigger ?? ''] ?? ''}${softly}`;
}

/** What the reader must know before relying on the term. */
export function termCaveats({ contract, time_period, trigger, tags }: BreachTerm, clock?: Clock): string[] {
  return [
    trigger === 'occurrence' && clock?.occurred_at === null && 'It may be sooner: record when the breach happened.',
    trigger === 'suspicion' && clock?.suspected_at === null && 'It may be sooner: record when we first suspected it.',
    contract !== 'read' && 'The law still says without undue delay.',
    time_period?.unit === 'business_days' &&
      'Weekends are skipped. Public holidays are not, so this errs on the early side.',
    tags.includes('conflict') && 'The contract’s passages conflict; the shortest period is used.',
  ].filter((caveat) => caveat !== false);
}

export function contactInWords({ name, email, phone }: BreachContact): string {
  return [name, email, phone].filter(Boolean).join(', ');
}

export const hasAddress = ({ contacts }: { contacts: BreachContact[] }): boolean => contacts.some(({ email }) => email);
