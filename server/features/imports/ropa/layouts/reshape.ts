import type { Cell, Row, Sheet } from '#server/reading/sheets/workbook';
import { placed } from './found';

export function without(sheet: Sheet, isLeftOut: (cell: Cell, index: number) => boolean): Sheet {
  const rows = sheet.rows.map((row) => {
    const cells = row.cells.map((cell, index) => (cell && !isLeftOut(cell, index) ? cell : undefined));
    return { ...row, cells: cells.slice(0, cells.findLastIndex(Boolean) + 1) };
  });
  return { ...sheet, rows: rows.filter(({ cells }) => cells.length > 0) };
}

export function transposed({ rows, merges, ...sheet }: Sheet): Sheet {
  const turned: Row[] = [];
  for (const row of rows)
    for (const { index, cell } of placed(row))
      (turned[index] ??= { number: index + 1, hidden: false, cells: [] }).cells[row.number - 1] = cell;
  return {
    ...sheet,
    rows: turned.filter(Boolean),
    merges: merges.map(({ top, left, bottom, right }) => ({
      top: left + 1,
      left: top - 1,
      bottom: right + 1,
      right: bottom - 1,
    })),
  };
}

/** One column moves to the front, and its merges are undone, as are those that it passes. */
export function withColumnFirst(sheet: Sheet, column: number): Sheet {
  const rows = sheet.rows.map((row) => {
    const cells = [
      row.cells[column],
      ...Array.from({ length: column }, (_, index) => row.cells[index]),
      ...row.cells.slice(column + 1),
    ];
    return { ...row, cells: cells.slice(0, cells.findLastIndex(Boolean) + 1) };
  });
  return { ...sheet, rows, merges: sheet.merges.filter(({ left }) => left > column) };
}
