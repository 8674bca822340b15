import { columnLetter } from '../../../server/reading/sheets/workbook';
import { xlsxOf } from '../documents/sheets';

/**
 * An invented register, and what each of its activities must hold. In a sheet, `|` parts cells, `¶` breaks a line,
 * and a cell of `<` or `^` is merged with the one to its left or above it.
 */
export interface Register {
  title: string;
  sheets: Record<string, string>;
  activities: Record<string, unknown>[];
  warnings?: RegExp[];
}

const gridOf = (sheet: string) =>
  sheet
    .replace(/^\n/, '')
    .split('\n')
    .map((line) => line.split('|').map((cell) => cell.trim().replaceAll('¶', '\n')));

const valueOf = (cell: string) => (/^[<^]$/.test(cell) ? '' : cell);
const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

function xmlOf(grid: string[][]) {
  const merges = grid.flatMap((cells, row) =>
    cells.flatMap((cell, column) => {
      let [right, bottom] = [column, row];
      while (cells[right + 1] === '<') right++;
      while (grid[bottom + 1]?.[column] === '^') bottom++;
      const range = `${columnLetter(column)}${row + 1}:${columnLetter(right)}${bottom + 1}`;
      return valueOf(cell) && right + bottom > column + row ? `<mergeCell ref="${range}"/>` : [];
    }),
  );
  const rows = grid.map(
    (cells) =>
      `<row>${cells.map((cell) => `<c t="inlineStr"><is><t>${escaped(valueOf(cell))}</t></is></c>`).join('')}</row>`,
  );
  return `<sheetData>${rows.join('')}</sheetData><mergeCells>${merges.join('')}</mergeCells>`;
}

export const asXlsx = (sheets: Register['sheets']) =>
  xlsxOf(Object.entries(sheets).map(([name, sheet]) => ({ name, xml: xmlOf(gridOf(sheet)) })));

/** As a spreadsheet saves one: without its merges. */
export const asCsv = (sheet: string, separator: string) =>
  gridOf(sheet)
    .map((cells) => cells.map((cell) => `"${valueOf(cell).replaceAll('"', '""')}"`).join(separator))
    .join('\r\n');
