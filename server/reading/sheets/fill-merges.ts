import type { Row, Sheet } from './workbook';

/** The rows, with the value of a cell that is merged downwards repeated in each that it spans. */
export function fillMergesDown({ rows, merges }: Sheet): Row[] {
  const filled = rows.map((row) => ({ ...row, cells: row.cells.slice() }));
  const indexes = new Map(rows.map(({ number }, index) => [number, index]));
  for (const { top, bottom, left } of merges) {
    let index = indexes.get(top) ?? rows.length;
    const cell = rows[index]?.cells[left];
    // Merges cannot overlap, so one that meets a filled cell is at its end, whatever it claims.
    for (let row = filled[++index]; cell && row && row.number <= bottom && !row.cells[left]; row = filled[++index])
      row.cells[left] = cell;
  }
  return filled;
}
