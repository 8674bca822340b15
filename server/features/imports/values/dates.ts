import { calendarDate } from '#contract/fields';
import type { ImportQuestion } from '#contract/imports';
import type { DateOrder } from '#contract/rules/import-choices';
import { TERM_LANGUAGES } from '#server/analysis/terms/languages/term-languages';
import { findDates } from '#server/analysis/terms/values/dates';
import type { Cell } from '#server/reading/sheets/workbook';

/** The date under each order in which it is a real one. */
export type DateReadings = Partial<Record<DateOrder, string>>;

const TIME = /(?:,? (?:at )?|T)\d{1,2}:\d\d.*$/i;
const WEEKDAY = /^\p{L}{3,10}\.?,? (?=\p{L}|\d{1,2}\S* (?:de )?\p{L})/u;
const YEAR_FIRST = /^(\d{4})[./ -]?(\d\d)[./ -]?(\d\d)$/;
const YEAR_LAST = /^(\d{1,2})[./ -] ?(\d{1,2})[./ -] ?(\d{4}|\d\d)\.?$/;
/** A spreadsheet's count of days since 1899, as a date shows once it has lost its format: 1982 to 2064. */
const SERIAL = /^[3-5]\d{4}(?:[.,]\d+)?$/;

/** As spreadsheets read two digits. */
const fullYear = (year: string): string => (year.length > 2 ? year : `${Number(year) < 50 ? 20 : 19}${year}`);

function real(year = '', month = '', day = ''): string | undefined {
  return calendarDate.safeParse(`${fullYear(year)}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`).data;
}

function unambiguous(text: string): string | undefined {
  const [, year, month, day] = YEAR_FIRST.exec(text) ?? [];
  if (year) return real(year, month, day);
  if (SERIAL.test(text)) return new Date(Date.UTC(1899, 11, 30 + parseInt(text))).toISOString().slice(0, 10);
  const spelt = text.replace(/(?<=\d.*\p{L}\.?[ -]|\d, )\d\d$/u, fullYear);
  for (const { words } of Object.values(TERM_LANGUAGES)) {
    const [date] = findDates(spelt, words);
    if (date?.start === 0 && date.end === spelt.length) return date.readings[0];
  }
  return undefined;
}

/** The cell must be a date and nothing more, but for a weekday or a time. */
export function readDate(cell: Cell): DateReadings | undefined {
  if (cell.text.length > 60) return undefined;
  const text = cell.text.replace(TIME, '').replace(WEEKDAY, '');
  const [, first, second, year] = YEAR_LAST.exec(text) ?? [];
  const date = year ? undefined : unambiguous(text);
  const readings = {
    'day-first': year ? real(year, second, first) : date,
    'month-first': year ? real(year, first, second) : date,
  };
  return (readings['day-first'] ?? readings['month-first']) ? readings : undefined;
}

function isAmbiguous(readings: DateReadings | undefined): boolean {
  return new Set(Object.values(readings ?? {}).filter(Boolean)).size > 1;
}

/** One 25/03/2024 settles the column, unless another cell contradicts it. No locale puts the month first with dots. */
function evidentOrder(values: Cell[]): DateOrder | undefined {
  const cells = values.filter(({ text }) => YEAR_LAST.test(text.replace(TIME, '')));
  const all = cells.map(readDate).filter((readings) => readings !== undefined);
  const [dayFirst, monthFirst] = [all.every((one) => one['day-first']), all.every((one) => one['month-first'])];
  if (dayFirst !== monthFirst) return dayFirst ? 'day-first' : 'month-first';
  const isDotted = cells.every((cell) => /^\d+\./.test(cell.text) || !isAmbiguous(readDate(cell)));
  return all.length > 0 && dayFirst && isDotted ? 'day-first' : undefined;
}

/** Gives nothing for a cell that is no date, and no `date` for one whose question is still open. */
export type DateReader = (cell: Cell, place: string) => { date?: string; question?: ImportQuestion } | undefined;

export function dateReader(label: string, values: Cell[], chosen: DateOrder | undefined): DateReader {
  const evident = evidentOrder(values);
  return (cell, place) => {
    const readings = readDate(cell);
    if (!readings) return undefined;
    if (!isAmbiguous(readings)) return { date: readings['day-first'] ?? readings['month-first'] };
    const order = chosen ?? evident;
    const text = `${place} has “${cell.text}” under “${label}”. Does the day or the month come first?`;
    return {
      date: order && readings[order],
      question: evident ? undefined : { choice: 'date_order', text, answered: order !== undefined },
    };
  };
}
