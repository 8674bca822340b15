import type { Period } from '../findings';
import { addDays, lastDayOf } from './count-days';
import { formatPeriod } from './finding-words';

/** What a customer's contract asks before a new sub-processor starts (Art. 28(2) GDPR). */
export interface Terms {
  /**
   * `notice` is a general authorisation with a right to object; `consent` a specific one. Nothing is owed
   * to an `exempt` customer, whose data the sub-processor will not get.
   */
  kind: 'notice' | 'consent' | 'unknown' | 'exempt';
  notice: Period | null;
  objection: Period | null;
  /** How long after sending a notice is deemed received. */
  receipt: Period | null;
}

export const EXEMPT: Terms = { kind: 'exempt', notice: null, objection: null, receipt: null };

interface Insight {
  value: boolean | null;
  time_period: Period | null;
  objection_period?: Period | null;
}

const periodOf = (found?: Period | null): Period | null => (found ? { amount: found.amount, unit: found.unit } : null);

/** The law sets no number of days, so a duty to give notice that names none leaves the terms unknown. */
export function termsOf(notification?: Insight, permission?: Insight): Terms {
  const [notice, objection] = [periodOf(notification?.time_period), periodOf(notification?.objection_period)];
  if (permission?.value) {
    const alsoNotice = notification?.value ? notice : null;
    return { kind: 'consent', notice: periodOf(permission.time_period) ?? alsoNotice, objection: null, receipt: null };
  }
  if (notification?.value && (notice ?? objection)) return { kind: 'notice', notice, objection, receipt: null };
  return { kind: 'unknown', notice: null, objection: null, receipt: null };
}

const inEasternEurope = new Intl.DateTimeFormat('sv-SE', { timeZone: 'Europe/Athens' });

/**
 * The latest date that it is anywhere in the EEA at this instant. In UTC, a notice sent just after midnight in Berlin
 * would count from the day before, and clear a day too soon.
 */
export const sendingDay = (instant: string): string => inEasternEurope.format(new Date(instant));

const latest = (first: string, ...days: string[]): string => days.reduce((a, b) => (a > b ? a : b), first);
const receivedOn = ({ receipt }: Terms, toldOn: string): string => (receipt ? lastDayOf(receipt, toldOn) : toldOn);

/** The day after the last period ends. The day of sending does not count. */
export function earliestStart(terms: Terms, toldOn: string): string {
  const received = receivedOn(terms, toldOn);
  const periods = [terms.notice, terms.objection].filter((period) => period !== null);
  return latest(received, ...periods.map((period) => addDays(lastDayOf(period, received), 1)));
}

/** The last day on which the contract lets the customer object, if it sets one. */
export function lastDayToObject(terms: Terms, toldOn: string): string | null {
  const period = terms.kind === 'notice' && (terms.objection ?? terms.notice);
  return period ? lastDayOf(period, receivedOn(terms, toldOn)) : null;
}

export const STANDINGS = {
  objected: { status: 'blocking', words: 'Has objected' },
  unknown_terms: { status: 'blocking', words: 'The contract’s terms are not known' },
  undelivered: { status: 'blocking', words: 'The notice has not reached them' },
  consent_overdue: { status: 'blocking', words: 'Has not agreed, and silence is refusal' },
  not_sent: { status: 'waiting', words: 'Not sent yet' },
  awaiting_consent: { status: 'waiting', words: 'Must agree first' },
  period_running: { status: 'waiting', words: 'The period is still running' },
  agreed: { status: 'cleared', words: 'Has agreed' },
  period_ended: { status: 'cleared', words: 'The period ended with no objection' },
  exempt: { status: 'cleared', words: 'The sub-processor gets none of their data' },
} as const;
export type Standing = keyof typeof STANDINGS;

export function termsInWords({ kind, notice, objection, receipt }: Terms): string {
  const part = (period: Period | null, purpose: string): string | null =>
    period && `${formatPeriod(period)} ${purpose}`;
  const name = { notice: 'Notice', consent: 'Consent', unknown: 'Terms unknown', exempt: 'Exempt' }[kind];
  return [name, part(notice, 'ahead'), part(objection, 'to object'), part(receipt, 'to arrive')]
    .filter(Boolean)
    .join(', ');
}

/** A holiday makes a period that must be waited out longer, so here leaving holidays out is not on the safe side. */
export const mayEndLater = ({ notice, objection, receipt }: Terms): boolean =>
  [notice, objection, receipt].some((period) => period?.unit === 'business_days');

export const HOLIDAY_CAVEAT = 'Add a day for each public holiday';

export interface Customer {
  terms: Terms;
  /** The day of the last notice that reached them, since each names a last day to answer. */
  toldOn: string | null;
  /** Whether a notice is yet to go out to them. */
  isPending: boolean;
  agreedOn: string | null;
  hasObjected: boolean;
  /** The day on which the last of their objections was withdrawn. */
  withdrewOn: string | null;
}

export interface Clearance {
  standing: Standing;
  /** The first day that the periods allow, counted from today if the notice is still to be sent. */
  earliest: string | null;
}

export function clearanceOf(customer: Customer, now: string, intendedStart: string | null): Clearance {
  const { terms, toldOn, agreedOn, withdrewOn } = customer;
  const today = now.slice(0, 10);
  if (terms.kind === 'exempt') return { standing: 'exempt', earliest: null };
  if (customer.hasObjected) return { standing: 'objected', earliest: null };
  if (terms.kind === 'unknown') return { standing: 'unknown_terms', earliest: null };
  if (!toldOn && !customer.isPending) return { standing: 'undelivered', earliest: null };

  const byPeriods = earliestStart(terms, toldOn ?? sendingDay(now));
  if (!toldOn) return { standing: 'not_sent', earliest: byPeriods };
  if (terms.kind === 'notice' && !withdrewOn)
    return { standing: today < byPeriods ? 'period_running' : 'period_ended', earliest: byPeriods };
  if (!agreedOn) {
    const isOverdue = intendedStart !== null && intendedStart <= today;
    return { standing: isOverdue ? 'consent_overdue' : 'awaiting_consent', earliest: byPeriods };
  }
  return {
    standing: today < byPeriods ? 'period_running' : 'agreed',
    earliest: latest(byPeriods, agreedOn, withdrewOn ?? ''),
  };
}

/** Null while it hangs on more than the passing of time. */
export function earliestLawfulDate(clearances: Clearance[]): string | null {
  const isDated = ({ standing }: Clearance): boolean =>
    standing === 'period_running' || STANDINGS[standing].status === 'cleared';
  if (!clearances.every(isDated)) return null;
  return clearances.reduce((day, { earliest }) => latest(day, earliest ?? ''), '') || null;
}
