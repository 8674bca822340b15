import type { Span } from '#contract/document';
import { fold } from '#contract/rules/fold';
import { listed, perLanguage, type Words } from './words';

export interface FoundDate extends Span {
  /** As YYYY-MM-DD: one, or two where day and month could be either way round. */
  readings: string[];
}

const YEAR = String.raw`(?:19|20)\d\d`;
const DAY = String.raw`(\d{1,2})(?:st|nd|rd|th|er|[.º°])?`;
const MONTH = String.raw`([a-zäéû]{3,10})\.?`;
const PART = '[./‐‑–-]';

const DATE = new RegExp(
  String.raw`(?<![\w./])(?:${[
    String.raw`(${YEAR})${PART}(\d{1,2})${PART}(\d{1,2})`,
    String.raw`(\d{1,2})${PART} ?(\d{1,2})${PART} ?(${YEAR})`,
    String.raw`(\d{1,2})/(\d{1,2})/(\d\d)`,
    String.raw`${DAY}[ -]?(?:day of |of |de )?${MONTH},?[ -](?:del? )?(${YEAR})`,
    String.raw`${MONTH} ${DAY} ?,? ?(${YEAR})`,
  ].join('|')})(?![\d/])`.replaceAll(' ', String.raw`\s`),
  'gi',
);

const monthNumbers = perLanguage(
  ({ months }) => new Map(months.flatMap((names, index) => listed(names).map((name) => [name, String(index + 1)]))),
);

/** Every whole date in a text, in order. A month and year alone are not a date. */
export function findDates(text: string, words: Words): FoundDate[] {
  return Array.from(text.matchAll(DATE)).flatMap((match) => {
    const readings = [...new Set(readingsOf(match.slice(1).filter(Boolean), words))].filter(isRealDate).sort();
    return readings.length > 0 ? [{ readings, start: match.index, end: match.index + match[0].length }] : [];
  });
}

function readingsOf([first = '', second = '', last = '']: string[], words: Words): string[] {
  const month = (name: string): string => monthNumbers(words).get(fold(name)) ?? '';
  if (/^\d{4}$/.test(first)) return [isoDate(first, second, last)];
  if (/^\D/.test(first)) return [isoDate(last, month(first), second)];
  if (/^\D/.test(second)) return [isoDate(last, month(second), first)];
  const dayFirst = isoDate(last, second, first);
  return words.dayFirst && isRealDate(dayFirst) ? [dayFirst] : [dayFirst, isoDate(last, first, second)];
}

function isoDate(year: string, month: string, day: string): string {
  return `${year.padStart(4, '20')}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
}

function isRealDate(date: string): boolean {
  const time = Date.parse(date);
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(date);
}
