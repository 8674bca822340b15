import { has, type Cue } from '../structure/cue';
import { plainForm } from '../structure/words';
import type { Line } from './dossier';
import { ANY_LABEL, DETAIL_COLUMN, FIRST_COLUMN } from './labels';

const LONGEST_HEAD = 70;

/** Words of one line that belong to a field's value. */
export interface Piece {
  text: string;
  line: Line;
}

const cellsOf = ({ paper: { document }, passage }: Line): string[] =>
  document.text.slice(document.passages[passage]?.start, document.passages[passage]?.end).split('\t');

/** Whether a row names the columns beneath it. A table of labels and values has no such row. */
export function isTableHead(line: Line): boolean {
  if (!line.isRow || line.paper.document.passages[line.passage]?.level !== 1) return false;
  const cells = cellsOf(line);
  const namesColumn = (cell: string): boolean => has(plainForm(cell), `^ ${ANY_LABEL} | ${DETAIL_COLUMN}`);
  return (
    cells.every((cell) => cell.length <= LONGEST_HEAD) &&
    (cells.length > 2 || cells.slice(1).some(namesColumn) || has(plainForm(cells[0] ?? ''), FIRST_COLUMN))
  );
}

export function columnCalled(head: Line, name: Cue): number {
  return cellsOf(head).findIndex((cell) => has(plainForm(cell), `^ (${name})`));
}

/** One column of the rows under a head, each cell with the examples that stand beside it. */
export function columnOf(head: Line, rows: Line[], column: number): Piece[] {
  const hasDetail = has(plainForm(cellsOf(head)[column + 1] ?? ''), DETAIL_COLUMN);
  return rows
    .filter((line, at) => line.passage !== head.passage && line.passage !== rows[at - 1]?.passage)
    .map((line) => {
      const cells = cellsOf(line).slice(column, column + (hasDetail ? 2 : 1));
      const span = line.paper.document.passages[line.passage] ?? line.span;
      return { text: cells.filter(Boolean).join(': '), line: { ...line, span: { start: span.start, end: span.end } } };
    });
}
