import { median, quantile, type Box } from './geometry';
import { columnsOf, widestZone, type Stretch, type Zone } from './gutters';
import { mergeLines, rowsOf, type Line, type Row } from './lines';
import { rulesAcross, tableExtent, tableRows, type TableRow } from './tables';

/** A line of running text, with the column that it was set in. */
export interface FlowLine extends Line {
  column: Stretch;
}

export type Element = FlowLine | TableRow;

const piecesOf = (rows: Row[]): Line[] => rows.flatMap((row) => row.pieces);

function sidesOf(rows: Row[], gutter: Stretch): Line[][] {
  const pieces = piecesOf(rows);
  return [pieces.filter(({ left }) => left < gutter.right), pieces.filter(({ left }) => left >= gutter.right)];
}

export function extentOf(rows: Row[]): Stretch {
  const lefts = rows.map(({ pieces }) => pieces[0]?.left ?? 0);
  const rights = rows.map(({ pieces }) => pieces.at(-1)?.right ?? 0);
  return { left: quantile(lefts, 0.05), right: quantile(rights, 0.95) };
}

/** Puts a page's rows in the order they are read: column by column, and a table row by row. */
export function inReadingOrder(rows: Row[], shapes: Box[], column: Stretch): Element[] {
  const flow = (part: Row[]): FlowLine[] => part.map((row): FlowLine => ({ ...mergeLines(row.pieces), column }));
  const zone = widestZone(rows);
  if (!zone) return flow(rows);

  const rules = rulesAcross(shapes, zone.gutter);
  const parted = rows.slice(zone.first, zone.last + 1);
  const isProse = isDrawnInColumns(parted, zone.gutter, column) || isSetInColumns(parted, rules);
  const [from, to] = isProse ? [zone.from, endOfColumns(rows, zone)] : tableExtent(rows, zone, rules);
  const inside = rows.slice(from, to);

  return [
    ...inReadingOrder(rows.slice(0, from), shapes, column),
    ...(isProse
      ? sidesOf(inside, zone.gutter)
          .map(rowsOf)
          .flatMap((side) => inReadingOrder(side, shapes, extentOf(side)))
      : tableRows(inside, rules).flatMap((row): Element[] => ('cells' in row ? [row] : flow(row)))),
    ...inReadingOrder(rows.slice(to), shapes, column),
  ];
}

/** A table is drawn row by row, so a wide left side that was finished before the right side began is a column. */
function isDrawnInColumns(rows: Row[], gutter: Stretch, column: Stretch): boolean {
  const [left = [], right = []] = sidesOf(rows, gutter).map((side) => side.map(({ words }) => words[0]?.order ?? NaN));
  const isWide = gutter.left - column.left > 0.27 * (column.right - column.left);
  return isWide && left.length >= 3 && right.length >= 3 && Math.max(...left) < Math.min(...right);
}

/** Columns of prose are about equally wide, mostly filled, and not ruled across. */
function isSetInColumns(rows: Row[], rules: number[]): boolean {
  const [top = 0, bottom = 0] = [rows[0]?.baseline, rows.at(-1)?.baseline];
  if (rows.length < 3 || rules.filter((rule) => rule > top && rule < bottom).length > rows.length / 25) return false;
  const pieces = piecesOf(rows);
  const columns = columnsOf(pieces);
  const widest = Math.max(...columns.map(({ left, right }) => right - left));
  return (
    columns.length > 1 &&
    columns.every(({ left, right }) => {
      const lines = rowsOf(pieces.filter((piece) => piece.left >= left && piece.right <= right)).map((row) =>
        mergeLines(row.pieces),
      );
      const filled = lines.filter((line) => line.right - left > 0.75 * widest);
      return filled.length >= 0.4 * lines.length && median(filled.map((line) => line.words.length)) >= 4;
    })
  );
}

/** Where full-width text follows, a short line after a gap is its heading rather than the end of a column. */
function endOfColumns(rows: Row[], { last, to, gutter }: Zone): number {
  if (to === rows.length) return to;
  let end = last + 1;
  for (; end < to; end++) {
    const [above, row] = [rows[end - 1], rows[end]];
    const isRight = row?.pieces.some(({ left }) => left >= gutter.right);
    if (above && row && !isRight && to - end <= 2 && row.baseline - above.baseline > 1.8 * row.size) break;
  }
  return end;
}
