import type { ColumnTarget } from '#contract/rules/import-choices';
import { fillMergesDown } from '#server/reading/sheets/fill-merges';
import { columnLetter, type Cell, type Row, type Sheet } from '#server/reading/sheets/workbook';
import { labelKey } from '../imported-note';
import { headingTarget, PARTY } from './heading-target';
import { readHeading, says, type Heading } from './read-heading';

export const HEADER_SEARCH_ROWS = 30;
/** For the first full row, since data such as "Vendor", "Mail" and "Active" can read as headings too. */
const HEAD_START = 3;

export interface SourceColumn {
  index: number;
  letter: string;
  /** The heading on one line, or "Column C" where there is none. Unique in its table. */
  label: string;
  heading: Heading;
  values: Cell[];
}

export interface Column extends SourceColumn {
  target: ColumnTarget;
  /** For regions in a list that names no country: the one that they are part of. */
  country?: string;
}

export interface Table {
  sheet: Sheet;
  /** 0 when there is none. */
  headerRow: number;
  columns: SourceColumn[];
  rows: Row[];
}

export const filled = ({ cells }: Row): Cell[] => cells.filter((cell) => cell !== undefined);

/** How many different things a row's cells would stand for, were they headings. */
export function countHeadings(row: Row): number {
  return new Set(filled(row).map(({ text }) => headingTarget(readHeading(text)))).add('note').size - 1;
}

/** The first of the rows that name the most fields. A title, or a label beside its value, is narrower than the table. */
function findHeader(rows: Row[]): number {
  const candidates = rows.slice(0, HEADER_SEARCH_ROWS);
  const widest = Math.max(...candidates.map((row) => filled(row).length));
  const firstFull = candidates.find((row) => new Set(filled(row).map(({ text }) => text)).size >= widest * 0.8);
  const isFavourite = (row: Row): boolean =>
    widest > 1 && row === firstFull && filled(row).some(({ text }) => says(readHeading(text), 'name', ...PARTY));
  const scores = candidates.map((row) => {
    const count = countHeadings(row) + (isFavourite(row) ? HEAD_START : 0);
    return filled(row).length > widest / 2 ? Math.max(0.5, count * 2) : count / 2;
  });
  return candidates[scores.indexOf(Math.max(...scores))]?.number ?? 0;
}

/** A group title merged over "Name" and "Email" says whose they are. */
function groupTitle({ rows, merges }: Sheet, headerRow: number, index: number): string {
  const merge = merges.find(
    ({ bottom, left, right }) => bottom === headerRow - 1 && left < right && left <= index && index <= right,
  );
  const title = (merge && rows.find(({ number }) => number === merge.top)?.cells[merge.left]?.text) ?? '';
  const { meanings } = readHeading(title);
  return merge?.left !== 0 && (['contact', 'dpo', 'euRep'] as const).some((one) => meanings.has(one)) ? title : '';
}

export function findTable(sheet: Sheet, chosenHeader?: number): Table {
  const all = fillMergesDown(sheet);
  const headerRow = chosenHeader ?? findHeader(all);
  const header = all.find(({ number }) => number === headerRow)?.cells ?? [];
  const rows = all.filter(({ number }) => number > headerRow);
  const width = Math.max(header.length, ...rows.map(({ cells }) => cells.length));
  const labels = new Set<string>();

  const columns = Array.from({ length: width }, (_, index): SourceColumn[] => {
    const letter = columnLetter(index);
    const values = rows.flatMap(({ cells }) => cells[index] ?? []);
    const text = `${groupTitle(sheet, headerRow, index)} ${header[index]?.text ?? ''}`.trim();
    if (!text && values.length === 0) return [];
    const plain =
      text
        .replace(/:?\s+|:$/g, ' ')
        .slice(0, 200)
        .trim() || `Column ${letter}`;
    const label = labels.has(labelKey(plain)) ? `${plain} (${letter})` : plain;
    labels.add(labelKey(plain));
    return [{ index, letter, label, heading: readHeading(text), values }];
  }).flat();
  return { sheet, headerRow, columns, rows };
}
