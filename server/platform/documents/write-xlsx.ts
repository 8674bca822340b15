import writeExcelFile, { type Cell } from 'write-excel-file/node';
import { fitToPage } from './fit-to-page';
import { COLORS } from './look';
import { plainText } from './plain-text';
import type { SheetValue, Worksheet } from './worksheet';

/** Excel refuses a file with a longer cell. */
const MAX_CELL_CHARACTERS = 32_767;
const MAX_ROW_POINTS = 409;
const LINE_POINTS = 15;

/** A spreadsheet reads _x0041_ as the character of that number, unless its first underscore is written so too. */
const escaped = (text: string): string => text.replace(/_(?=x[\dA-F]{4}_)/gi, '_x005F_');

/** LibreOffice does not fit a row to its wrapped text by itself. This errs towards a line too many. */
function heightOf(row: SheetValue[], columns: Worksheet['columns']): number | undefined {
  const lines = columns.map(({ width }, index) => {
    const value = row[index];
    const paragraphs = typeof value === 'string' ? value.split('\n') : [];
    return paragraphs.reduce((sum, { length }) => sum + (length <= width ? 1 : Math.ceil(length / (width * 0.9))), 0);
  });
  const most = Math.max(...lines);
  return most > 1 ? Math.min(most * LINE_POINTS, MAX_ROW_POINTS) : undefined;
}

function cellOf(value: SheetValue, height?: number): Cell {
  if (value === null || value === '') return null;
  const look = { alignVertical: 'top', align: 'left', wrap: true, height } as const;
  if (typeof value === 'number') return { ...look, type: Number, value };
  if (typeof value === 'object') return { ...look, type: Date, value: new Date(value.day), format: 'yyyy-mm-dd' };
  return { ...look, type: String, value: escaped(plainText(value.slice(0, MAX_CELL_CHARACTERS))), format: '@' };
}

function cellsOf(row: SheetValue[], columns: Worksheet['columns']): Cell[] {
  const height = heightOf(row, columns);
  return row.map((value) => cellOf(value, height));
}

function headingCells(columns: Worksheet['columns']): Cell[] {
  const headings = columns.map(({ heading }) => heading);
  const look = { fontWeight: 'bold', wrap: true, alignVertical: 'top', backgroundColor: COLORS.sunken } as const;
  return headings.map((value) => ({ ...look, value, height: heightOf(headings, columns) }));
}

export function writeXlsx(sheets: Worksheet[]): Promise<Uint8Array> {
  return writeExcelFile(
    sheets.map(({ name: sheet, columns, rows, frozenColumns = 1 }) => ({
      sheet,
      orientation: 'landscape' as const,
      stickyRowsCount: 1,
      stickyColumnsCount: frozenColumns,
      columns: columns.map(({ width }) => ({ width })),
      data: [headingCells(columns), ...rows.map((row) => cellsOf(row, columns))],
    })),
    // Without a name, LibreOffice sets the headings in another font than the cells.
    { fontFamily: 'Calibri', fontSize: 11, features: [fitToPage] },
  ).toBuffer();
}
