import { addDays } from './count-days';

export const WARNING_DAYS = 30;

export const lastDueDay = (today: string): string => addDays(today, WARNING_DAYS);

/** A review is due from 30 days before its day, so that there is time to do it. */
export const isDue = (day: string | null, today: string): boolean => day !== null && day <= lastDueDay(today);

/** It is overdue only once that day has ended. */
export const isOverdue = (day: string | null, today: string): boolean => day !== null && day < today;

/** Takes a day or an instant. Text in this form sorts by urgency. */
export const dueInstant = (due: string): string => (due.includes('T') ? due : `${due}T23:59:59.999Z`);
