import { columnLetter, type Cell, type Row, type Sheet } from '#server/reading/sheets/workbook';
import { wordsOf } from '../headings/read-label';
import { placed, type Source } from '../layouts/found';

/** Somebody may have deleted a few columns, or added a title. */
const LEAST_SHARE = 2 / 3;
const HEADER_SEARCH_ROWS = 10;

export interface ExportColumn<Key> extends Source {
  index: number;
  /** Absent for a column that somebody has added. */
  key?: Key;
}

export interface ExportTable<Key> {
  sheet: Sheet;
  headerRow: number;
  columns: ExportColumn<Key>[];
  rows: Row[];
  cellAt: (row: Row, key: Key) => Cell | undefined;
}

/** The sheet as one of Proviso's own, if it has most of these headings. */
export function exportTable<Key extends string>(
  sheet: Sheet,
  headings: Record<Key, string>,
): ExportTable<Key> | undefined {
  const keys = new Map(Object.entries<string>(headings).map(([key, heading]) => [wordsOf(heading), key as Key]));
  const header = sheet.rows
    .slice(0, HEADER_SEARCH_ROWS)
    .find((row) => placed(row).filter(({ text }) => keys.has(wordsOf(text))).length >= keys.size * LEAST_SHARE);
  if (!header) return undefined;

  const rows = sheet.rows.filter(({ number }) => number > header.number);
  const width = Math.max(...sheet.rows.map(({ cells }) => cells.length));
  const columns = Array.from({ length: width }, (_, index) => {
    const [letter, text] = [columnLetter(index), header.cells[index]?.text];
    return { index, letter, label: text ?? `Column ${letter}`, isContact: false, key: keys.get(wordsOf(text ?? '')) };
  }).filter(({ index }) => [header, ...rows].some(({ cells }) => cells[index]));
  const cellAt = ({ cells }: Row, wanted: Key): Cell | undefined =>
    cells[columns.find(({ key }) => key === wanted)?.index ?? -1];
  return { sheet, headerRow: header.number, columns, rows, cellAt };
}
