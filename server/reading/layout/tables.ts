import { endsClause, startsLowerCase } from '../line-shapes';
import { runsOf } from '../runs';
import type { Box } from './geometry';
import { columnsOf, type Stretch, type Zone } from './gutters';
import type { Line, Row } from './lines';

/** In ems: the most that lines of one cell stand apart. */
const CELL_LEADING = 1.55;

/** More than this many in one strip are a drawing. */
const MAX_SHAPES = 1000;

const UNFINISHED = /(?: (?:of|and|or|for|to|the|an?|&)|\p{L}-)$/u;

export interface TableRow {
  cells: Line[][];
  isFirst: boolean;
}

/** The heights at which lines, or the edges of boxes, reach into a gutter from its left or right. */
export function rulesAcross(shapes: Box[], gutter: Stretch): number[] {
  const reaching = shapes
    .filter(({ left, right }) => right - left > 12 && left < gutter.right - 1 && right > gutter.left + 3)
    .slice(0, MAX_SHAPES);
  const heights = reaching
    .filter((shape) => !reaching.some((other) => shadesLineOf(shape, other)))
    .flatMap(({ top, bottom }) => [top, bottom]);
  return runsOf(
    heights.toSorted((a, b) => a - b),
    (height, last) => height - last < 3,
  ).map(([height]) => height);
}

/** Word shades each line of a shaded cell once more. */
function shadesLineOf(line: Box, cell: Box): boolean {
  const insets = [line.left - cell.left, cell.right - line.right];
  return (
    line.bottom - line.top > 4 &&
    line.top >= cell.top - 1 &&
    line.bottom <= cell.bottom + 1 &&
    insets.every((inset) => inset > 1 && inset < 12)
  );
}

const middleOf = (row: Row): number => row.baseline - row.size / 3;

const isRuledBetween = (rules: number[], above: Row, below: Row): boolean =>
  rules.some((rule) => rule > middleOf(above) && rule < middleOf(below));

/** Widens a table from its rows that have several cells to the lines that complete their cells. */
export function tableExtent(rows: Row[], zone: Zone, rules: number[]): [number, number] {
  function reach(start: number, step: 1 | -1): number {
    let close = start;
    let isClose = true;
    for (let index = start; ; index += step) {
      const [row, next] = [rows[index], rows[index + step]];
      if (!row) return close;
      const edge = middleOf(row) + step * 3 * row.size;
      const bound = next ? middleOf(next) : edge;
      if (
        rules.some((rule) => (rule - middleOf(row)) * (rule - bound) < 0 && (rule - middleOf(row)) * (rule - edge) < 0)
      )
        return index;
      if (!next || index + step < zone.from || index + step >= zone.to) return close;
      const distance = Math.abs(next.baseline - row.baseline) / row.size;
      const isBeyondGutter = next.pieces.some(({ left }) => left >= zone.gutter.right);
      if (distance > 4) return close;
      isClose &&= distance < 1 || isBeyondGutter || (step === 1 && distance < CELL_LEADING);
      if (isClose) close = index + step;
    }
  }
  return [reach(zone.first, -1), reach(zone.last, 1) + 1];
}

/** Gives each row of a table as its cells. Lines with nothing beside them, such as a caption, come back as they were. */
export function tableRows(rows: Row[], rules: number[]): (TableRow | Row[])[] {
  const columns = columnsOf(rows.flatMap((row) => row.pieces));
  const cellsOf = (part: Row[]): Line[][] =>
    columns.map(({ left, right }) =>
      part.flatMap((row) => row.pieces).filter((piece) => piece.left >= left && piece.right <= right),
    );

  function sharesCells(row: Row, last: Row, run: Row[]): boolean {
    const distance = (row.baseline - last.baseline) / row.size;
    const cells = cellsOf([row]);
    const [opening] = cells[0] ?? [];
    if (distance < 1 || !opening) return distance < 3;
    if (distance > CELL_LEADING) return false;
    const filled = cells.flat();
    const above = cellsOf(run)[0]?.at(-1);
    if (last.pieces.some(({ text }) => UNFINISHED.test(text))) return true;
    if (!above || filled.some(({ text }) => startsLowerCase(text) && !/[@/]/.test(text)))
      return above !== undefined || distance < 1.3;
    return filled.length === 1 && !endsClause(above.text) && !opening.hanging && !opening.text.includes(':');
  }

  const ruled = runsOf(rows, (row, last) => !isRuledBetween(rules, last, row));
  // A rule under the head alone says nothing of the rows below it.
  const isGrid = ruled.length > 2 || (ruled.length === 2 && rows.length < 6);
  let count = 0;
  return (isGrid ? ruled : ruled.flatMap((part) => runsOf(part, sharesCells))).map((part) => {
    const cells = cellsOf(part);
    return cells.filter((cell) => cell.length > 0).length > 1 ? { cells, isFirst: count++ === 0 } : part;
  });
}
