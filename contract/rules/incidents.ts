import type { CustomerDuty, Duty, Outcome, Telling } from '../incident-duties';
import type { IncidentFields } from '../incidents';
import { FACT_LABELS } from './incident-parts';
import { spellDate } from './spell-date';
import { spellInstant, wallClock } from './time-zones';

export const INCIDENT_LABELS: Record<keyof IncidentFields, string> = {
  incident_name: 'Name',
  aware_at: 'When we became aware',
  suspected_at: 'When we first suspected it',
  occurred_at: 'When it happened',
  time_zone: 'Time zone',
  controller_eu: 'We are controller under the EU GDPR',
  controller_uk: 'We are controller under the UK GDPR',
  source_entity_id: 'Vendor where it began',
  source_aware_at: 'When the vendor became aware',
  ...FACT_LABELS,
};

export const MOMENTS = ['aware_at', 'suspected_at', 'occurred_at', 'source_aware_at'] as const;

/** Of a notice served by hand only the day is known, so it is late only on a later day. */
export function isLate(
  { at, day_only }: Pick<Telling, 'at' | 'day_only'>,
  dueAt: string | null,
  zone: string,
): boolean {
  if (!dueAt) return false;
  return day_only ? at.slice(0, 10) > wallClock(dueAt, zone).slice(0, 10) : at > dueAt;
}

/** A notice that went out counts, whatever was decided before or after. */
export function dutyOf(due_at: string | null, outcome: Outcome | null, notices: Telling[], zone: string): Duty {
  const byHand =
    outcome?.kind === 'told' ? [{ at: outcome.at, day_only: false, how: outcome.how, confirmed: false }] : [];
  const tellings = [...byHand, ...notices].sort((a, b) => a.at.localeCompare(b.at));
  const [first] = tellings;
  if (first) return { due_at, outcome, tellings, standing: 'told', is_late: isLate(first, due_at, zone) };
  return { due_at, outcome, tellings, standing: outcome ? 'not_notified' : 'open', is_late: false };
}

export const isOpen = ({ standing }: Duty): boolean => standing === 'open';

/** Whether a notice from Proviso has reached them. */
export const isReached = ({ tellings, outcome }: Duty): boolean => tellings.length > Number(outcome?.kind === 'told');

export const WAITING_STATES = ['held', 'queued', 'sending'] as const;

export function isQueuedFor({ attempt }: Pick<CustomerDuty, 'attempt'>): boolean {
  return WAITING_STATES.some((state) => state === attempt?.state);
}

/** Article 33(1) GDPR: a late notification must give the reasons for the delay. */
export function lacksLateReason({ is_late, outcome }: Duty): boolean {
  return is_late && outcome?.kind === 'told' && !outcome.late_reason;
}

/** What is still to do comes first: "now", and then by deadline. */
export function byUrgency(a: Duty, b: Duty): number {
  return Number(isOpen(b)) - Number(isOpen(a)) || (a.due_at ?? '').localeCompare(b.due_at ?? '');
}

export function toldWhen({ at, day_only }: Telling, zone: string): string {
  return day_only ? spellDate(at.slice(0, 10)) : spellInstant(at, zone);
}
